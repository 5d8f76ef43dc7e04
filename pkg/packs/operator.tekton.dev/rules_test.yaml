rules: [rules.yaml]
tests:
- name: TektonConfig tells a wait from an error
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: a, generation: 1}}
  steps: &tektonConfig
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Error, message: Components not ready}, {type: ComponentsReady, status: 'False', reason: Error, message: 'TektonPipeline: reconcile again and proceed'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: TektonPipeline}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Error, message: PreReconciliation failed}, {type: PreInstall, status: 'False', reason: Error, message: namespaces is forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: namespaces is forbidden}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: TektonPipeline tells a wait from an error
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonPipeline, metadata: {name: a, generation: 1}}
  steps: *tektonConfig
- name: TektonTrigger tells a wait from an error
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonTrigger, metadata: {name: a, generation: 1}}
  steps: *tektonConfig
- name: TektonDashboard tells a wait from an error
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonDashboard, metadata: {name: a, generation: 1}}
  steps: *tektonConfig
- name: TektonChain tells a wait from an error
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonChain, metadata: {name: a, generation: 1}}
  steps: *tektonConfig
- name: TektonResult tells a wait from an error
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonResult, metadata: {name: a, generation: 1}}
  steps: *tektonConfig
- name: TektonInstallerSet tells a wait from an error
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonInstallerSet, metadata: {name: a, generation: 1}}
  steps: *tektonConfig
- name: an error is dated by its condition
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: a}}
  patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: PreInstall, status: 'False', message: forbidden, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: the first status of a TektonInstallerSet waits for its webhook
  object: &set {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonInstallerSet, metadata: {name: a}}
  patch:
    status:
      conditions:
      - &webhook {type: WebhooksReady, status: 'False', reason: Error, message: 'Webhook: deployment not ready'}
      - {<<: *webhook, type: Ready}
      - {type: ControllersReady, status: Unknown}
  expect: {status: InProgress, reason: NoMatch}
- name: a TektonInstallerSet with every Pod down fails in the end
  object: *set
  patch: {status: {conditions: [*webhook, {<<: *webhook, type: Ready}, {type: ControllersReady, status: 'True'}]}}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
