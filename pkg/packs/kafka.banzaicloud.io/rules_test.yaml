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
- name: the first status of a KafkaCluster is ClusterReconciling
  object: &cluster {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {name: a}, spec: {brokers: [{id: 0}]}}
  patch: {status: {state: ClusterReconciling}}
  expect: {status: InProgress, reason: NoMatch}
# Each pass starts as ClusterReconciling, and stops there if it cannot connect to the brokers.
- name: a KafkaCluster with every Pod down fails in the end
  object: *cluster
  patch: {status: {state: ClusterReconciling, brokersState: {'0': {configurationState: ConfigInSync}}}}
  steps:
  - expect: {status: InProgress}
  - {at: 12h, expect: {status: Failed, reason: DeadlineExceeded}}
- name: a KafkaCluster waits for a broker that was added, and for a paused task without a deadline
  object: *cluster
  patch: {status: {state: ClusterRunning, brokersState: {'0': {configurationState: ConfigInSync}}}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {brokers: [{id: 0}, {id: 1}]}}, expect: {status: InProgress, messageContains: 1 broker(s) not created}}
  - patch: {status: {brokersState: {'1': {gracefulActionState: {cruiseControlState: GracefulUpscalePaused}}}}}
    expect: {status: InProgress, reason: Suspended}
- name: the error of a configuration that was removed does not fail a running KafkaCluster
  object: *cluster
  steps:
  - patch: {status: {state: ClusterReconciling, brokersState: {'0': {configurationState: ConfigInSync, perBrokerConfigurationState: PerBrokerConfigError}}}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {state: ClusterRunning}}, expect: {status: Current}}
