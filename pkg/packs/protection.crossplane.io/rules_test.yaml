rules: [rules.yaml]
tests:
- name: a Usage needs only Ready
  object: {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, metadata: {name: a, generation: 1}}
  steps: &usageSteps
  - {patch: {status: {conditions: []}}, expect: {status: InProgress, messageContains: not protected}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: a ClusterUsage needs only Ready
  object: {apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage, metadata: {name: a, generation: 1}}
  steps: *usageSteps
