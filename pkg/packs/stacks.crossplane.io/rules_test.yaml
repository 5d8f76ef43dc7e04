rules: [rules.yaml]
tests:
- name: a ClusterStackInstall is installed
  object: {apiVersion: stacks.crossplane.io/v1alpha1, kind: ClusterStackInstall, metadata: {name: a, generation: 1}}
  steps: &clusterStackInstallSteps
  - expect: {status: InProgress}
  - patch: {status: {conditionedStatus: {conditions: [{type: Synced, status: 'False', message: job failed}]}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: job failed}}
  - patch: {status: {conditionedStatus: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}]}}}
    expect: {status: Current}
- name: a StackInstall is installed
  object: {apiVersion: stacks.crossplane.io/v1alpha1, kind: StackInstall, metadata: {name: a, generation: 1}}
  steps: *clusterStackInstallSteps
- name: a Stack is installed
  object: {apiVersion: stacks.crossplane.io/v1alpha1, kind: Stack, metadata: {name: a, generation: 1}}
  steps: *clusterStackInstallSteps
