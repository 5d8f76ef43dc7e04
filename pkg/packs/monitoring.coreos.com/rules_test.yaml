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
  - {at: 16m, patch: {status: {updatedReplicas: 2}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Available, status: 'True', observedGeneration: 2},
      {type: Reconciled, status: 'False', message: no such secret, observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such secret}
  - patch: {spec: {paused: true}, status: {conditions: [{type: Available, status: 'True', observedGeneration: 2},
      {type: Reconciled, status: 'True', observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Suspended}
  - {at: 17m, expect: {status: Current, reason: Suspended}}
  - {patch: {status: {updatedReplicas: 1}}, expect: {status: InProgress, reason: Suspended}}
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
- name: a Prometheus from its first status to every Pod down
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: a, generation: 1}}
  steps: &outage
  - patch: {status: {conditions: [{type: Available, status: 'False', reason: StatefulSetNotFound}, &reconciled {type: Reconciled, status: 'True'}]}}
    expect: {status: InProgress}
  - patch: {status: {replicas: 1, availableReplicas: 1, updatedReplicas: 1, conditions: [{type: Available, status: 'True'}, *reconciled]}}
    expect: {status: Current}
  - at: 1h
    restart: true
    patch: {status: {availableReplicas: 0, conditions: [
      {type: Available, status: 'False', reason: NoPodReady, lastTransitionTime: '2026-01-01T00:30:00Z'}, *reconciled]}}
    expect: {status: Failed, reason: GraceExpired}
- name: a PrometheusAgent from its first status to every Pod down
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, generation: 1}}
  steps: *outage
- name: a DaemonSet agent is held by its DaemonSet
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, uid: u}, spec: {mode: DaemonSet}}
  patch: {status: {conditions: [*reconciled]}}
  related:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: a, generation: 1, ownerReferences: [{kind: PrometheusAgent, name: a, uid: u}]}
    status: {observedGeneration: 1, desiredNumberScheduled: 2}
  expect: {status: InProgress, reason: Held}
- name: the cause is in a StatefulSet
  object:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: main, namespace: apps, uid: main}
    status: {conditions: [{type: Available, status: Degraded, reason: SomePodsNotReady}]}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: prometheus-main, namespace: apps,
      ownerReferences: [{apiVersion: monitoring.coreos.com/v1, kind: Prometheus, name: main, uid: main}]}
    spec: {replicas: 2}
  expect: {status: InProgress, messageContains: StatefulSet/apps/prometheus-main}

# Recorded from the operator and kube-controller-manager, with a script for the kubelet. Events that change no verdict
# are left out, as are fields that the rules do not read.
- name: created, upgraded, given a bad image and a missing Secret, mended, paused and deleted
  recording: life.jsonl
  spans:
  - {object: Prometheus/mon/main, from: event 3, never: Failed}
  - {object: Prometheus/mon/main, from: event 10, before: event 12, eventually: Current}
  # The second event of each of these spans reports the new generation as ready, before anything has changed.
  - {object: Prometheus/mon/main, from: event 12, before: event 22, always: InProgress}
  - {object: Prometheus/mon/main, from: event 23, before: event 44, always: InProgress}
  - {object: Prometheus/mon/main, from: event 45, before: event 49, always: InProgress, eventually: {messageContains: not found}}
  - {object: Alertmanager/mon/main, from: event 26, before: event 43, always: InProgress}
  - {object: Prometheus/mon/main, from: event 51, before: event 52, eventually: {status: Current, reason: Suspended}}
  - {object: Prometheus/mon/main, from: event 55, before: event 56, always: Current}
  - {object: Alertmanager/mon/main, from: event 43, before: event 59, eventually: Current}
  - {object: PrometheusRule/mon/web, from: event 33, before: event 41, always: {reason: Grace, messageContains: invalid rule}}
  - {object: ServiceMonitor/mon/web, from: event 27, before: event 40, always: InProgress}
  - {object: ServiceMonitor/mon/web, from: event 40, before: event 61, always: Current}
