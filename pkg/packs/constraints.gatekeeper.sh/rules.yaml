# Gatekeeper: github.com/open-policy-agent/gatekeeper at dd8507eb97, apis/status/v1beta1 and pkg/controller/constraintstatus.
# Basis: source

# Each template makes a kind in this group, and each Pod reports for itself. Violations are faults of other objects.
- apiVersion: constraints.gatekeeper.sh/v1beta1
  lifecycle: true
  variables:
  - {name: pods, expression: "valueOr(status.byPod, [])"}
  - name: fresh
    expression: variables.pods.filter(p, valueOr(p.observedGeneration, 0) >= valueOr(metadata.generation, 0))
  - {name: enforcing, expression: "size(variables.fresh.filter(p, valueOr(p.enforced, false)))"}
  - name: errors
    expression: variables.fresh.filter(p, size(valueOr(p.errors, [])) > 0).map(p, valueOr(p.errors[0].message, ''))
  failed: size(variables.errors) > 0
  grace: {period: 1m}
  current: variables.enforcing > 0 && variables.enforcing == size(variables.pods)
  message: >-
    size(variables.errors) > 0 ? [variables.errors[0], 'refused'].filter(s, s != '')[0]
    : string(variables.enforcing) + ' of ' + string(size(variables.pods)) + ' Pods enforce this generation'
