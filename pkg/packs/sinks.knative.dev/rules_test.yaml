rules: [rules.yaml]
tests:
- name: JobSink becomes ready
  object: {apiVersion: sinks.knative.dev/v1alpha1, kind: JobSink, metadata: {name: a, generation: 1}}
  steps: &jobSink
  - {patch: {status: {conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotFound, message: no such Service}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such Service}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: IntegrationSink becomes ready
  object: {apiVersion: sinks.knative.dev/v1alpha1, kind: IntegrationSink, metadata: {name: a, generation: 1}}
  steps: *jobSink
