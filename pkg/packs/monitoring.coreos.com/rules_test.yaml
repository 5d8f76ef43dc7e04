rules: [rules.yaml]
tests:
- name: Prometheus
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &workload
  - patch: {status: {conditions: [
      {type: Available, status: 'False', reason: StatefulSetNotFound, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [
      {type: Available, status: 'False', reason: NoPodReady, message: unschedulable,
      lastTransitionTime: '2025-12-31T23:59:50Z'}, {type: Reconciled, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15m, expect: {status: Failed, messageContains: unschedulable}}
  - patch: {status: {conditions: [{type: Available, status: Degraded, reason: SomePodsNotReady},
      {type: Reconciled, status: 'True'}]}}
    expect: {status: InProgress}
  - patch: {status: {replicas: 2, availableReplicas: 2, updatedReplicas: 1, conditions: [
      {type: Available, status: 'True', observedGeneration: 1},
      {type: Reconciled, status: 'True', observedGeneration: 1}]}}
    expect: {status: InProgress, messageContains: '1 updated'}
  - {patch: {status: {updatedReplicas: 2}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Available, status: 'True', observedGeneration: 2},
      {type: Reconciled, status: 'False', message: no such secret, observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such secret}
  - patch: {spec: {paused: true}, status: {conditions: [{type: Available, status: 'True', observedGeneration: 2}]}}
    expect: {status: Current, reason: Suspended}
- name: Alertmanager
  object: {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: ThanosRuler
  object: {apiVersion: monitoring.coreos.com/v1, kind: ThanosRuler, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: PrometheusAgent
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: a DaemonSet agent has no StatefulSet
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, namespace: apps, generation: 1}, spec: {mode: DaemonSet}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'False', reason: StatefulSetNotFound},
      {type: Reconciled, status: 'True'}]}}
    expect: {status: Current}
- name: ServiceMonitor
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &config
  - expect: {status: Current, messageContains: no workload}
  - patch: {status: {bindings: [{name: main, conditions: [
      {type: Accepted, status: 'False', message: no such secret, observedGeneration: 1,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: 'rejected by main: no such secret'}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {bindings: [{name: main, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}}
    expect: {status: Current}
- name: PodMonitor
  object: {apiVersion: monitoring.coreos.com/v1, kind: PodMonitor, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: Probe
  object: {apiVersion: monitoring.coreos.com/v1, kind: Probe, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: PrometheusRule
  object: {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: ScrapeConfig
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: ScrapeConfig, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: AlertmanagerConfig
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: AlertmanagerConfig, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
