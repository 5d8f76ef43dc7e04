rules: [rules.yaml]
tests:
- name: Plan upgrades its nodes
  object: {apiVersion: upgrade.cattle.io/v1, kind: Plan, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: Unknown}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {applying: [n1], conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: 'False', reason: SyncJob}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: upgrading n1}
  - patch: {status: {conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: 'False', reason: JobFailed, message: the Job on n1 failed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: on n1 failed}}
  - patch: {status: {applying: null, conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {status: {conditions: [{type: LatestResolved, status: 'True'}]}}, expect: {status: Current}}
- name: the outcome of another version neither passes nor fails a Plan
  object: &plan {apiVersion: upgrade.cattle.io/v1, kind: Plan, metadata: {name: a}, spec: {version: v1.33.1+k3s1}, status: {latestVersion: v1.33.1-k3s1}}
  steps:
  - {patch: {status: {conditions: [&resolved {type: LatestResolved, status: 'True'}, {type: Complete, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {spec: {version: v1.34.0+k3s1}}, expect: {status: InProgress, messageContains: has not seen version v1.34.0+k3s1}}
  - restart: true
    patch: {status: {latestVersion: v1.34.0-k3s1, conditions: [*resolved, {type: Complete, status: 'False', reason: JobFailed, lastUpdateTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed, reason: GraceExpired}
  - {patch: {spec: {version: v1.33.1+k3s1}}, expect: {status: InProgress, reason: NoMatch}}
- name: a Plan waits for its window without a deadline
  object: *plan
  patch: {status: {conditions: [*resolved, {type: Complete, status: 'False', reason: Waiting}]}}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {at: 144h, expect: {status: InProgress, reason: Suspended}}
