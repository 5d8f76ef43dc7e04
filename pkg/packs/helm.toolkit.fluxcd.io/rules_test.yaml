rules: [rules.yaml]
packs: [source.toolkit.fluxcd.io]
tests:
- name: HelmRelease
  object: &release {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &life
  - {patch: {status: {observedGeneration: -1}}, expect: {status: InProgress}}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, messageContains: suspended}}
  - patch: {spec: {suspend: false}, status: {observedGeneration: 1, conditions: [
      {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: this generation}}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: UpgradeFailed, message: timed out, observedGeneration: 2,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: timed out}
  - at: 1m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2},
      {type: Reconciling, status: 'True', observedGeneration: 2}]}}
    expect: {status: InProgress}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: UpgradeFailed, observedGeneration: 2}]}}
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
- {name: a long timeout changes nothing but the deadline, object: *release, patch: {spec: {timeout: 6h}}, steps: *life}
- name: the first retry of a long upgrade is not yet a failure
  object: *release
  patch:
    spec: {timeout: 6h}
    status: {lastAttemptedGeneration: 1, upgradeFailures: 1, conditions: [{type: Ready, status: Unknown, reason: Progressing}]}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {at: 5h, expect: {status: InProgress, reason: NoMatch}}
- name: a run that never ends fails, unless its spec gives it the time
  object: *release
  patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, lastTransitionTime: '2025-12-01T00:00:00Z'}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
  - {patch: {metadata: {generation: 2}, spec: {upgrade: {timeout: 6h}}}, expect: {status: InProgress}}
  - {at: 8h, expect: {status: InProgress}}
- name: a dependency that does not exist is not waited for without end
  object: *release
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady, message: '"db" not found'}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
- name: a dependency may take any time
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: DependencyNotReady, message: db is not ready,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: db is not ready}
  - {at: 48h, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}]}}, expect: {status: InProgress}}
- name: a rollback reports the error that caused it
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: RollbackSucceeded, lastTransitionTime: '2025-12-31T23:00:00Z'},
      {type: Remediated, status: 'True'}, {type: Released, status: 'False', message: cannot patch}]}}
    expect: {status: Failed, messageContains: cannot patch}
- name: suspending a broken release does not release its dependants
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {metadata: {generation: 2}, spec: {suspend: true}, status: {conditions: [
      {type: Ready, status: 'False', reason: UpgradeFailed, observedGeneration: 1}]}}
    expect: {status: InProgress, messageContains: suspended}
- name: the failures of an earlier spec do not count against this one
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: a, namespace: apps, generation: 1}
    status:
      lastAttemptedGeneration: 1
      upgradeFailures: 2
      conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: '2026-01-01T00:00:00Z'}
      - {type: Released, status: 'False', message: timed out, observedGeneration: 1, lastTransitionTime: '2025-12-31T23:55:00Z'}
  steps:
  - expect: {status: Failed, messageContains: 'retrying after: timed out'}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
- name: the cause is the chart, a dependency or a released object, by how far the run came
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: a, namespace: apps, generation: 1}
    spec: {dependsOn: [{name: db}]}
    status: {helmChart: flux-system/apps-a}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: SourceNotReady}]}}
    related:
    - &chart {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmChart, metadata: {name: apps-a, namespace: flux-system},
      status: {conditions: [{type: Ready, status: 'False', message: no such version}]}}
    expect: {status: InProgress, messageContains: no such version}
  - patch: {spec: {chartRef: {kind: OCIRepository, name: registry}}}
    related: [*chart]
    expect: {status: InProgress, messageContains: registry}
  - patch: {spec: {chartRef: null}, status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}}
    related:
    - &ready {<<: *chart, status: {conditions: [{type: Ready, status: 'True'}]}}
    - {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: db, namespace: apps}, spec: {suspend: true}, status: {observedGeneration: -1}}
    expect: {status: InProgress, messageContains: reconciliation is suspended}
  - patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}]}}
    related:
    - *ready
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: first-install, namespace: apps, labels: {helm.toolkit.fluxcd.io/name: a, helm.toolkit.fluxcd.io/namespace: apps}}
      spec: {replicas: 1}
    expect: {status: InProgress, messageContains: first-install}
  - patch: {status: {inventory: {entries: [{id: shop_gone__ConfigMap, v: v1}]}}}
    related: [*ready]
    expect: {status: InProgress, messageContains: gone}

# Recorded from helm-controller, source-controller and kube-controller-manager, with a script for the kubelet.
# Events that change no verdict are left out, as are fields that the rule does not read.
- name: installed, upgraded, rolled back twice, mended, suspended and deleted
  recording: life.jsonl
  spans:
  - {before: event 2, always: InProgress}
  - {from: event 2, before: event 3, always: Current}
  - {from: event 5, before: event 9, always: InProgress}
  - {from: event 9, before: event 10, always: {status: Failed, messageContains: Helm upgrade failed}}
  - {from: event 10, never: Failed}
  - {from: event 11, before: event 13, always: Current}
  - {from: event 14, before: event 16, always: {status: InProgress, messageContains: could not resolve ConfigMap}}
  - {from: event 17, before: event 18, always: Current}
  - {from: event 18, always: [Terminating, NotFound]}
- name: endless retries, each longer than the window, still fail
  recording: endless-retries.jsonl
  spans:
  - {before: event 8, never: Failed}
  - {from: event 7, before: event 8, always: {messageContains: 'retrying after: Helm upgrade failed'}}
  - {from: event 9, before: event 10, eventually: Failed}
  # The interrupted upgrade fails once more under the generation that mends it.
  - {from: event 10, never: Failed, eventually: Current}
