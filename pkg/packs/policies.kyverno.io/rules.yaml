# Kyverno's CEL policies: github.com/kyverno/kyverno at 111e07bbec, config/crds/policies.kyverno.io and
# pkg/controllers/policystatus. Deleting policies and exceptions are never marked ready, so they have no rule.
# Basis: source

# A policy is not ready until the webhook covers it and Kyverno may read what it matches.
- &policy
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  lifecycle: true
  variables:
  - {name: conditions, expression: "valueOr(status.conditionStatus.conditions, [])"}
  - {name: unmet, expression: "['RBACPermissionsGranted', 'WebhookConfigured'].filter(t, isFalse(variables.conditions, t))"}
  - {name: ready, expression: "valueOr(status.conditionStatus.ready, false)"}
  failed: size(variables.unmet) > 0
  grace: {period: 2m, since: "sinceOf(variables.conditions, variables.unmet[0])"}
  current: variables.ready
  message: >-
    size(variables.unmet) > 0 ? [messageOf(variables.conditions, variables.unmet[0]), variables.unmet[0] +
    ' is False'].filter(s, s != '')[0]
    : variables.ready ? 'ready'
    : 'not reported as ready'
- {<<: *policy, kind: MutatingPolicy}
- {<<: *policy, kind: ImageValidatingPolicy}
- {<<: *policy, kind: NamespacedValidatingPolicy}
- {<<: *policy, kind: NamespacedMutatingPolicy}
- {<<: *policy, kind: NamespacedImageValidatingPolicy}

# These do not wait for a report, in case the release that runs writes none.
- &generating
  <<: *policy
  kind: GeneratingPolicy
  current: variables.ready || size(variables.conditions) == 0
- {<<: *generating, kind: NamespacedGeneratingPolicy}
