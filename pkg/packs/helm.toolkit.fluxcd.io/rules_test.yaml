rules: [rules.yaml]
tests:
- name: HelmRelease
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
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
- name: a dependency may take any time
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: DependencyNotReady, message: db is not ready,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: db is not ready}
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
