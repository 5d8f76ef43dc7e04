rules: [rules.yaml]
tests:
- name: TalosUpgrade ends
  object: {apiVersion: tuppr.home-operations.com/v1alpha1, kind: TalosUpgrade, metadata: {name: a, generation: 1}}
  steps: &talosUpgrade
  - patch: {status: {phase: Rebooting, observedGeneration: 1}}
    expect: {status: InProgress, reason: NoMatch, messageContains: Rebooting}
  - patch: {status: {phase: Failed, failedNodes: [{nodeName: n1, lastError: timed out}]}}
    expect: {status: Failed, messageContains: 'n1: timed out'}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
  - {patch: {status: {phase: Completed, observedGeneration: 2}}, expect: {status: Current}}
  - patch: {metadata: {annotations: {tuppr.home-operations.com/suspend: ''}}}
    expect: {status: InProgress, reason: Suspended}
- name: KubernetesUpgrade ends
  object: {apiVersion: tuppr.home-operations.com/v1alpha1, kind: KubernetesUpgrade, metadata: {name: a, generation: 1}}
  steps: *talosUpgrade
