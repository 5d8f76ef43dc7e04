rules: [rules.yaml]
tests:
- name: PingSource becomes ready
  object: {apiVersion: sources.knative.dev/v1, kind: PingSource, metadata: {name: a, generation: 1}}
  steps: &pingSource
  - {patch: {status: {conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotFound, message: no such Service}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such Service}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: ApiServerSource becomes ready
  object: {apiVersion: sources.knative.dev/v1, kind: ApiServerSource, metadata: {name: a, generation: 1}}
  steps: *pingSource
- name: ContainerSource becomes ready
  object: {apiVersion: sources.knative.dev/v1, kind: ContainerSource, metadata: {name: a, generation: 1}}
  steps: *pingSource
- name: SinkBinding becomes ready
  object: {apiVersion: sources.knative.dev/v1, kind: SinkBinding, metadata: {name: a, generation: 1}}
  steps: *pingSource
- name: the first status of an ApiServerSource waits for its Deployment
  object: &source {apiVersion: sources.knative.dev/v1, kind: ApiServerSource, metadata: {name: a}}
  patch: {status: {conditions: [{type: Deployed, status: Unknown, reason: DeploymentUnavailable}, {type: Ready, status: Unknown, reason: DeploymentUnavailable}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: an ApiServerSource with every Pod down fails
  object: *source
  patch:
    status:
      conditions:
      - &down {type: Deployed, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2025-12-31T20:00:00Z'}
      - {<<: *down, type: Ready}
  expect: {status: Failed, reason: GraceExpired}
