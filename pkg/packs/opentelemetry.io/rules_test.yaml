rules: [rules.yaml]
tests:
- name: "OpenTelemetryCollector: starts slowly and is left unmanaged"
  object:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: demo, generation: 1}
    spec: {mode: deployment, replicas: 2}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {scale: {statusReplicas: 0/0}, conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {at: 1m, patch: {status: {scale: {replicas: 2, statusReplicas: 0/2}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 11m, expect: {status: Failed, messageContains: 0/2 pods}}
  - {at: 12m, patch: {status: {scale: {statusReplicas: 1/2}}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 13m, patch: {status: {scale: {statusReplicas: 2/2}}}, expect: {status: Current}}
  - {at: 14m, patch: {spec: {managementState: unmanaged}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 2}, status: {observedGeneration: 1}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 3}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {spec: {managementState: managed}}, expect: {status: InProgress, messageContains: has not applied this spec}}
- name: "OpenTelemetryCollector: a reconcile error fails beside ready pods"
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {scale: {replicas: 1, statusReplicas: 1/1}, conditions: [{type: Ready, status: 'False', reason: ReconcileError, message: bad port}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: bad port}}
- name: "OpenTelemetryCollector: a sidecar has no pods"
  object:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: demo, generation: 1}
    spec: {mode: sidecar}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {version: 0.130.0}}, expect: {status: Current}}
- name: "OpenTelemetryCollector: a DaemonSet may have no count or no node"
  object:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: demo, generation: 1}
    spec: {mode: daemonset}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {image: collector}}, expect: {status: Current}}
  - {patch: {status: {scale: {statusReplicas: 0/0}}}, expect: {status: Current}}
  - {patch: {status: {scale: {statusReplicas: 3/4}}}, expect: {status: InProgress, reason: NoMatch}}
- name: a reconcile error is dated by its condition
  object:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: a}
    status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: the first status is Ready, with no pod
  object: &collector
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: a, namespace: apps, uid: u1}
    spec: {mode: deployment, image: 'collector:1'}
    status: {image: 'collector:1', scale: {statusReplicas: 0/0}, conditions: [{type: Ready, status: 'True'}]}
  expect: {status: InProgress}
- name: with every Pod down it is still Ready
  object: *collector
  patch: {status: {scale: {statusReplicas: 0/1}}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: 0/1 pods}}
- name: without a generation, the image shows an edit, and the workload its rollout
  object: *collector
  patch: {status: {scale: {statusReplicas: 1/1}}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {image: 'collector:2'}}, expect: {status: InProgress, messageContains: has not applied this spec}}
  - patch: {status: {image: 'collector:2'}}
    related:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: a, namespace: apps, generation: 1, ownerReferences: [{kind: OpenTelemetryCollector, name: a, uid: u1}]}
      spec: {replicas: 1}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
    expect: {status: InProgress, reason: Held}
