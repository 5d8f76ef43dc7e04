rules: [rules.yaml]
tests:
- name: a GitRepository is reconciled, edited and breaks
  object: &object {apiVersion: promoter.argoproj.io/v1alpha1, kind: GitRepository, metadata: {name: app, generation: 1}}
  steps: &life
  - &new {expect: {status: InProgress}}
  - patch: {status: {conditions: &ready [{type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - &edited {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - &broken
    patch: {status: {conditions: [{type: Ready, status: 'False', observedGeneration: 2, message: bad token}]}}
    expect: {status: InProgress, reason: Grace}
  - &expired {at: 5m, expect: {status: Failed, messageContains: bad token}}
- {name: ScmProvider, object: *object, patch: {kind: ScmProvider}, steps: *life}
- {name: ClusterScmProvider, object: *object, patch: {kind: ClusterScmProvider}, steps: *life}
- {name: PullRequest, object: *object, patch: {kind: PullRequest}, steps: *life}
- name: an unquoted True counts
  object: *object
  patch: {status: {conditions: [{type: Ready, status: true, observedGeneration: 1}]}}
  expect: {status: Current}

- name: a CommitStatus follows its phase
  object: *object
  patch: {kind: CommitStatus}
  steps:
  - *new
  - {patch: {status: {conditions: *ready, phase: pending}}, expect: {status: InProgress, messageContains: pending}}
  - {patch: {status: {phase: success}}, expect: {status: Current}}
  - {patch: {status: {phase: failure}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed}}
- name: a GitCommitStatus follows its environments
  object: *object
  patch: {kind: GitCommitStatus}
  steps: &gate
  - *new
  - {patch: {status: {conditions: *ready}}, expect: {status: Current}}
  - {patch: {status: {environments: [{branch: dev, phase: success}, {branch: prod, phase: pending}]}}, expect: {status: InProgress}}
  - {patch: {status: {environments: [{branch: prod, phase: success}]}}, expect: {status: Current}}
  - {patch: {status: {environments: [{branch: prod, phase: failure}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: 'prod: failure'}}
- {name: TimedCommitStatus, object: *object, patch: {kind: TimedCommitStatus}, steps: *gate}
- {name: WebRequestCommitStatus, object: *object, patch: {kind: WebRequestCommitStatus}, steps: *gate}
- name: one web request for the whole strategy is pending
  object: *object
  patch: {kind: WebRequestCommitStatus, status: {conditions: *ready, promotionStrategyContext: {phasePerBranch: [{branch: dev, phase: pending}]}}}
  expect: {status: InProgress, messageContains: 'dev: pending'}
- name: an ArgoCDCommitStatus follows its Applications, then selects none
  object: *object
  patch: {kind: ArgoCDCommitStatus}
  steps:
  - *new
  - {patch: {status: {conditions: *ready, applicationsSelected: [{name: web, phase: pending}]}}, expect: {status: InProgress}}
  - {patch: {status: {applicationsSelected: [{name: web, phase: success}]}}, expect: {status: Current}}
  - {patch: {status: {applicationsSelected: [{name: web, phase: failure}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, patch: {status: {applicationsSelected: null}}, expect: {status: Failed, messageContains: no Application}}
- name: a ChangeTransferPolicy waits for the merge
  object: *object
  patch: {kind: ChangeTransferPolicy}
  steps:
  - {patch: {status: {conditions: *ready}}, expect: {status: InProgress}}
  - {patch: {status: {active: {dry: {sha: a1}}, proposed: {dry: {sha: b2}}}}, expect: {status: InProgress, messageContains: proposed b2}}
  - {patch: {status: {active: {dry: {sha: b2}}}}, expect: {status: Current}}
  - *edited
  - *broken
  - *expired
- name: a PromotionStrategy waits for its last environment
  object: *object
  patch: {kind: PromotionStrategy}
  steps:
  - {patch: {status: {conditions: *ready}}, expect: {status: InProgress}}
  - patch:
      status:
        environments:
        - &dev {branch: dev, active: {dry: {sha: b2}}, proposed: {dry: {sha: b2}}}
        - {branch: prod, active: {dry: {sha: a1}}, proposed: {dry: {sha: b2}}}
    expect: {status: InProgress, messageContains: prod is at a1}
  - patch: {status: {environments: [*dev, {branch: prod, active: {dry: {sha: a1}}, proposed: {dry: {sha: a1}}}]}}
    expect: {status: InProgress}
  - patch: {status: {environments: [*dev, {branch: prod, active: {dry: {sha: a1}}, proposed: {dry: {sha: a1}, note: {drySha: b2}}}]}}
    expect: {status: Current}
  - *edited
  - *broken
  - *expired

- name: a ScmProvider with a stale condition says so
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ScmProvider, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}
  expect: {status: InProgress, messageContains: has not reported on this generation}

- name: a CommitStatus with a stale condition says so
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: CommitStatus, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}
  expect: {status: InProgress, messageContains: has not reported on this generation}

- name: a TimedCommitStatus with a stale condition says so
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: TimedCommitStatus, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}
  expect: {status: InProgress, messageContains: has not reported on this generation}
- name: a degraded Application is dated by its own health
  object: *object
  patch: {kind: ArgoCDCommitStatus, status: {conditions: *ready, applicationsSelected: [{name: web, phase: failure, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 2m}
