rules: [rules.yaml]
tests:
- name: "KafkaCluster: rolls, rebalances and drifts"
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {state: ClusterRunning}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {state: ClusterRollingUpgrading, brokersState: {'1': {configurationState: ConfigOutOfSync}}}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 1m
    patch: {status: {state: ClusterRunning, brokersState: {'1': {configurationState: ConfigInSync}}}}
    expect: {status: Current}
  - at: 2m
    patch: {status: {brokersState: {'1': {gracefulActionState: {cruiseControlState: GracefulUpscaleRunning}}}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: scaleRunning on 1}
  - at: 3m
    patch: {status: {brokersState: {'1': {gracefulActionState: {cruiseControlState: GracefulUpscaleCompletedWithError}}}}}
    expect: {status: InProgress, reason: Grace}
  - at: 8m
    patch: {status: {brokersState: {'1': {gracefulActionState: null, configurationState: ConfigOutOfSync}}}}
    expect: {status: Failed, messageContains: ConfigOutOfSync on 1}
