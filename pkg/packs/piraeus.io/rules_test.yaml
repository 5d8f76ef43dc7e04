rules: [rules.yaml]
tests:
- name: LinstorCluster needs all three conditions
  object: {apiVersion: piraeus.io/v1, kind: LinstorCluster, metadata: {name: a, generation: 1}}
  steps: &linstorCluster
  - patch: {status: {conditions: [{type: Applied, status: 'True'}, {type: Available, status: Unknown}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not available}
  - patch: {status: {conditions: [{type: Applied, status: 'True'}, {type: Available, status: 'True'}, {type: Configured, status: 'False', reason: Error, message: no such volume group}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no such volume group}}
  - patch: {status: {conditions: [{type: Applied, status: 'True'}, {type: Available, status: 'True'}, {type: Configured, status: 'True'}]}}
    expect: {status: Current}
- name: LinstorSatellite needs all three conditions
  object: {apiVersion: piraeus.io/v1, kind: LinstorSatellite, metadata: {name: a, generation: 1}}
  steps: *linstorCluster
- name: the first status and that with every Pod down say that the controller is unreachable
  object: {apiVersion: piraeus.io/v1, kind: LinstorCluster, metadata: {name: a}}
  patch:
    status:
      conditions:
      - {type: Applied, status: 'True'}
      - {type: Available, status: 'False', message: connection refused}
      - {type: Configured, status: Unknown, message: Controller unreachable}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: connection refused}}
