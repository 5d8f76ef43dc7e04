rules: [rules.yaml]
tests:
- name: an extension is discovered
  object: {apiVersion: runtime.cluster.x-k8s.io/v1beta2, kind: ExtensionConfig, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Discovered, status: 'False', reason: NotDiscovered, message: connection refused, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, restart: true, expect: {status: Failed, messageContains: connection refused}}
  - {patch: {status: {conditions: [{type: Discovered, status: 'True'}]}}, expect: {status: Current}}

- name: a pause stops the deadline of an ExtensionConfig
  object: {apiVersion: runtime.cluster.x-k8s.io/v1beta2, kind: ExtensionConfig, metadata: {name: a}}
  steps:
  - {patch: {metadata: {annotations: {cluster.x-k8s.io/paused: ''}}}, expect: {status: InProgress, reason: Suspended}}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
