# Kyverno's CEL policies: github.com/kyverno/kyverno v1.19.0, config/crds/policies.kyverno.io, pkg/controllers/policystatus
# and pkg/controllers/webhook. Deleting policies and exceptions are never marked ready, so they have no rule.
# In the recordings the admission controller and the API server were real. A script took permissions away and gave them back.
# Basis: recording (Kyverno v1.19.0)

# A policy is not ready until the webhook covers it and Kyverno may read what it matches. The field `ready` only says
# that no condition is False, even before there is one for the webhook. Nothing names a generation.
# Audit old-error: each reconcile rewrites both conditions, and Kyverno calls a policy that it cannot report on not ready
- &policy
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  lifecycle: true
  variables:
  - {name: conditions, expression: "valueOr(status.conditionStatus.conditions, [])"}
  # The API server enforces a policy that Kyverno has turned into one of its own. Its WebhookConfigured is left over.
  - {name: hooked, expression: "spec.?evaluation.admission.enabled.orValue(true) != false && status.?generated.orValue(false) != true"}
  # These avoid the macros, whose expansion for eight kinds doubles the size of the export.
  - name: unmet
    expression: >-
      variables.conditions.map(c, c.?status.orValue('') == 'False' &&
      (c.?type.orValue('') == 'RBACPermissionsGranted' || c.?type.orValue('') == 'WebhookConfigured' && variables.hooked), c.type)
  # A NamespacedMutatingPolicy before v1.19, and a NamespacedGeneratingPolicy in it, get no WebhookConfigured.
  - name: ready
    expression: >-
      variables.conditions.exists(c, c.?status.orValue('') == 'True' && c.?type.orValue('') == (variables.hooked &&
      !(kind in ['NamespacedMutatingPolicy', 'NamespacedGeneratingPolicy']) ? 'WebhookConfigured' : 'RBACPermissionsGranted'))
  failed: size(variables.unmet) > 0
  # Each attempt to write the webhook makes every policy ready, until that attempt fails some seconds later.
  suppress:
    when: size(variables.unmet) == 0
    settle: 1s
    hiddenRetry: {when: "'WebhookConfigured' in variables.unmet", settle: 15s}
  grace: {period: 2m, since: "sinceOf(variables.conditions, variables.unmet[0])"}
  deadline: {after: 1h}
  current: variables.ready
  message: >-
    size(variables.unmet) > 0 ? [messageOf(variables.conditions, variables.unmet[0]), variables.unmet[0] +
    ' is False'].filter(s, s != '')[0]
    : variables.ready ? 'ready'
    : valueOr(status.conditionStatus.ready, false) ? 'the webhook does not cover the policy yet'
    : 'not reported as ready'
- {<<: *policy, kind: MutatingPolicy}
- {<<: *policy, kind: GeneratingPolicy}
- {<<: *policy, kind: NamespacedValidatingPolicy}
- {<<: *policy, kind: NamespacedMutatingPolicy}
# Basis: source
- {<<: *policy, kind: ImageValidatingPolicy}
# Basis: source
- {<<: *policy, kind: NamespacedImageValidatingPolicy}

# This does not wait for a report, since releases before v1.19 write none.
- <<: *policy
  kind: NamespacedGeneratingPolicy
  current: variables.ready || size(variables.conditions) == 0
