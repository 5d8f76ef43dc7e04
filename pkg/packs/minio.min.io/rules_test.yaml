rules: [rules.yaml]
tests:
- name: "Tenant: starts, then loses drives"
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {currentState: Waiting for Tenant to be healthy, healthStatus: red}}
    expect: {status: InProgress, reason: NoMatch}
  - {at: 1m, patch: {status: {currentState: Initialized, healthStatus: green}}, expect: {status: Current}}
  - {at: 2m, patch: {status: {healthStatus: yellow}}, expect: {status: InProgress, reason: NoMatch}}
  - at: 3m
    patch: {status: {healthStatus: red, healthMessage: Service Unavailable}}
    expect: {status: InProgress, reason: Grace}
  - {at: 8m, expect: {status: Failed, messageContains: Service Unavailable}}
- name: "Tenant: has an invalid pool"
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {currentState: 'pool #0 cannot have 0 servers'}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: 0 servers}}
- name: "Tenant: a second one in the namespace fails at once"
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {currentState: Another MinIO Tenant already exists in the namespace}}, expect: {status: Failed}}
- name: "Tenant: the first status is a step of provisioning"
  object: &tenant {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, namespace: apps, uid: u1}, spec: {pools: [{name: p0}]}}
  patch: {status: {currentState: Provisioning MinIO Statefulset, availableReplicas: 0}}
  expect: {status: InProgress, reason: NoMatch}
- name: "Tenant: with every Pod down the health stays green"
  object: *tenant
  patch: &serving {status: {currentState: Initialized, healthStatus: green, availableReplicas: 4, drivesOnline: 4, pools: [{ssName: a-p0}]}}
  steps:
  - expect: {status: Current}
  - {patch: {status: {availableReplicas: 0}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: no Pod is available}}
- name: "Tenant: losing quorum sends it back to waiting"
  object: *tenant
  patch: *serving
  steps:
  - patch: {status: {currentState: Waiting for Tenant to be healthy, healthStatus: red, availableReplicas: 0, drivesOnline: 1}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed}}
- name: "Tenant: a new pool is waited for"
  object: *tenant
  patch: *serving
  steps:
  - {patch: {spec: {pools: [{name: p0}, {name: p1}]}}, expect: {status: InProgress, messageContains: does not exist yet}}
- name: "Tenant: a pool that is not ready holds it between health checks"
  object: *tenant
  patch: *serving
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a-p0, namespace: apps, generation: 1, ownerReferences: [{kind: Tenant, name: a, uid: u1}]}
    spec: {replicas: 2}
    status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2}
  expect: {status: InProgress, reason: Held}
