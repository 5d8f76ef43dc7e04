# The recordings are watch events from a running source-controller 39b711b1, cut down to the fields that matter.
rules: [rules.yaml]
tests:
- name: GitRepository
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &life
  - {patch: {status: {observedGeneration: -1}}, expect: {status: InProgress}}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, messageContains: suspended}}
  - patch: {spec: {suspend: false}, status: {observedGeneration: 1, conditions: [
      {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: this generation}}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: AuthenticationFailed, message: no such secret, observedGeneration: 2,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such secret}
  - at: 1m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2},
      {type: Reconciling, status: 'True', observedGeneration: 2}]}}
    expect: {status: InProgress}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: AuthenticationFailed, observedGeneration: 2}]}}
    expect: {status: Failed}
  - patch: {metadata: {generation: 3}, status: {conditions: [{type: Ready, status: 'False', observedGeneration: 3},
      {type: Stalled, status: 'True', message: cannot retry, observedGeneration: 3}]}}
    expect: {status: Failed}
  - patch: {status: {observedGeneration: 3, conditions: [{type: Ready, status: 'True', observedGeneration: 3},
      {type: Reconciling, status: 'True', message: new revision, observedGeneration: 3}]}}
    expect: {status: InProgress, messageContains: new revision}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 3}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 4}, spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 5}}, expect: {status: InProgress, reason: Suspended, messageContains: suspended}}
  # A retry that outlasts resetAfter earns no new window.
  - patch: {metadata: {generation: 6}, spec: {suspend: false}, status: {conditions: &fetch-failed [
      {type: Ready, status: 'False', reason: Failed}, {type: FetchFailed, status: 'True', message: timed out}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 4m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: FetchFailed, status: 'True', message: timed out}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: timed out}
  - {at: 14m, patch: {status: {conditions: *fetch-failed}}, expect: {status: Failed}}
- name: OCIRepository
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *life
- name: Bucket
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: Bucket, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *life
- name: HelmChart
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmChart, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *life
- name: HelmRepository
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *life
- name: an OCI repository is static
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: a, namespace: apps, generation: 1}, spec: {type: oci}}
  steps:
  - expect: {status: Current, messageContains: static}
  - {patch: {status: {observedGeneration: -1}}, expect: {status: Current}}
- name: ExternalArtifact
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: ExternalArtifact, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
- name: a short outage is ridden out
  recording: recordings/outage.jsonl
  spans:
  - {never: Failed}
  - {from: 15s, before: 44s, always: {status: InProgress, reason: Grace}}
  - {from: 45s, before: 1h, always: Current}
- name: a dead repository fails three minutes after FetchFailed, though each retry resets Ready's time
  recording: recordings/dead.jsonl
  spans:
  - {never: Current}
  - {before: '2026-12-25T15:01:59Z', always: InProgress}
  - {from: '2026-12-25T15:01:59Z', before: '2026-12-25T15:02:10Z', always: {status: Failed, messageContains: '404'}}
  - {from: '2026-12-25T15:05:23Z', before: 1h, always: Failed}
- name: a chart is explained by its source
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata: {name: a, namespace: apps, generation: 1}
    spec: {sourceRef: {kind: HelmRepository, name: charts}}
    status: {conditions: [{type: Ready, status: 'False', reason: NoSourceArtifact}]}
  related:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: {name: charts, namespace: apps}
    status: {conditions: [{type: Stalled, status: 'True', message: invalid Helm repository URL}]}
  expect: {status: InProgress, messageContains: invalid Helm repository URL}
