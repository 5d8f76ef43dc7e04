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
