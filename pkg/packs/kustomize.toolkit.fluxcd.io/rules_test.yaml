rules: [rules.yaml]
packs: [source.toolkit.fluxcd.io]
tests:
- name: Kustomization
  object: &kustomization {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &life
  - {patch: {status: {observedGeneration: -1}}, expect: {status: InProgress}}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, messageContains: suspended}}
  - patch: {spec: {suspend: false}, status: {observedGeneration: 1, conditions: [
      {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: this generation}}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: BuildFailed, message: no such file, observedGeneration: 2,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such file}
  - at: 1m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2},
      {type: Reconciling, status: 'True', observedGeneration: 2}]}}
    expect: {status: InProgress}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: BuildFailed, observedGeneration: 2}]}}
    expect: {status: Failed}
  - patch: {metadata: {generation: 3}, status: {conditions: [{type: Ready, status: 'False', observedGeneration: 3},
      {type: Stalled, status: 'True', message: cannot retry, observedGeneration: 3}]}}
    expect: {status: Failed}
  - patch: {status: {observedGeneration: 3, conditions: [{type: Ready, status: 'True', observedGeneration: 3},
      {type: Reconciling, status: 'True', message: new revision, observedGeneration: 3}]}}
    expect: {status: InProgress, messageContains: new revision}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 3}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 4}, spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 5}}, expect: {status: InProgress, messageContains: suspended}}
  - {at: 48h, expect: {status: InProgress, reason: Suspended}}
- {name: a long timeout changes nothing but the deadline, object: *kustomization, patch: {spec: {timeout: 6h}}, steps: *life}
- name: a run that never ends fails, unless its spec gives it the time
  object: *kustomization
  patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, lastTransitionTime: '2025-12-01T00:00:00Z'}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
  - {patch: {metadata: {generation: 2}, spec: {wait: true, interval: 12h}}, expect: {status: InProgress}}
  - {at: 8h, expect: {status: InProgress}}
- name: a dependency that does not exist is not waited for without end
  object: *kustomization
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady, message: '"db" not found'}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
- name: a dependency may take any time
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: DependencyNotReady, message: infra is not ready,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: infra is not ready}
  - {at: 48h, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}]}}, expect: {status: InProgress}}
- name: a retry that hides the error does not earn a new window
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, namespace: apps, generation: 1}, spec: {interval: 1h}}
  steps:
  - patch: &unhealthy {status: {conditions: [{type: Ready, status: 'False', reason: HealthCheckFailed, message: web is not ready}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 2m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {at: 61m, patch: *unhealthy, expect: {status: Failed, reason: GraceExpired, messageContains: web is not ready}}
- name: the cause is the source, a dependency or an applied object, by how far the run came
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: a, namespace: apps, generation: 1}
    spec: {sourceRef: {kind: OCIRepository, name: repo, namespace: flux-system}, dependsOn: [{name: infra}], wait: true}
    status: {inventory: {entries: [{id: apps_gone__ConfigMap, v: v1}]}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: ArtifactFailed, message: no artifact}]}}
    related:
    - &source {apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: repo, namespace: flux-system},
      status: {conditions: [{type: Ready, status: 'False', message: access denied}]}}
    expect: {status: InProgress, messageContains: access denied}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}}
    related:
    - &ready {<<: *source, status: {conditions: [{type: Ready, status: 'True'}]}}
    - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: infra, namespace: apps}, spec: {suspend: true}, status: {observedGeneration: -1}}
    expect: {status: InProgress, messageContains: reconciliation is suspended}
  - patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}]}}
    related: [*ready]
    expect: {status: InProgress, messageContains: gone}
  - patch: {spec: {wait: false, healthChecks: [{apiVersion: v1, kind: Service, name: checked}]}}
    related: [*ready]
    expect: {status: InProgress, messageContains: checked}
- name: one look dates a failure by the history, unless a success came between
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: a, namespace: apps}
    status:
      lastAttemptedRevision: main@2
      conditions: [{type: Ready, status: 'False', reason: HealthCheckFailed, lastTransitionTime: '2025-12-31T23:59:50Z'}]
      history:
      - &failed {lastReconciledStatus: HealthCheckFailed, firstReconciled: '2025-12-31T20:00:00Z', metadata: {revision: main@2}}
      - {lastReconciledStatus: ReconciliationSucceeded, lastReconciled: '2025-12-31T19:00:00Z'}
  steps:
  - expect: {status: Failed, messageContains: failing since 2025-12-31T20:00:00Z}
  - {restart: true, patch: {status: {lastAttemptedRevision: main@3}}, expect: {status: InProgress, reason: Grace}}
  - restart: true
    patch: {status: {lastAttemptedRevision: main@2, history: [*failed,
      {lastReconciledStatus: ReconciliationSucceeded, lastReconciled: '2025-12-31T23:50:00Z'}]}}
    expect: {status: InProgress, reason: Grace}

# Recorded from kustomize-controller, source-controller and kube-controller-manager, with a script for the kubelet.
# Events that change no verdict are left out, as are fields that the rule does not read.
- name: created before its source, edited, given a bad image, mended, suspended and deleted
  recording: life.jsonl
  spans:
  - {before: event 4, always: InProgress}
  - {from: event 4, before: event 5, always: Current}
  - {from: event 5, before: event 6, always: InProgress}
  - {from: event 7, before: event 12, always: InProgress}
  - {from: event 9, before: event 10, always: {messageContains: the last run ended in HealthCheckFailed}}
  - {from: event 12, before: event 22, never: Current, eventually: {status: Failed, messageContains: Deployment/flux/web}}
  - {from: event 21, never: Failed}
  - {from: event 22, before: event 24, always: Current}
  - {from: event 26, before: event 27, always: {status: InProgress, messageContains: 'suspended; last result: kustomization path not found'}}
  - {from: event 28, before: event 29, always: Current}
  - {from: event 29, always: [Terminating, NotFound]}
