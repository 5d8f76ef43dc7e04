# Gatekeeper: github.com/open-policy-agent/gatekeeper at dd8507eb97, apis/status/v1beta1 and
# pkg/controller/{constraint,constraintstatus}.
# Basis: source

# Each template makes a kind in this group, and each Pod reports for itself. Violations are faults of other objects.
# Audit old-error: `enforced` stays true when an edit is refused, and every reconcile starts a Pod's errors afresh
- apiVersion: constraints.gatekeeper.sh/v1beta1
  lifecycle: true
  variables:
  - {name: pods, expression: "valueOr(status.byPod, [])"}
  - name: fresh
    expression: variables.pods.filter(p, valueOr(p.observedGeneration, 0) >= valueOr(metadata.generation, 0))
  - {name: enforcing, expression: "size(variables.fresh.filter(p, valueOr(p.enforced, false)))"}
  # A Pod that enforces the constraint also tries to generate a ValidatingAdmissionPolicyBinding, and lists an error even
  # if the template asks for none. That matters only if the constraint names the enforcement point.
  - name: needsBinding
    expression: >-
      valueOr(spec.scopedEnforcementActions, []).exists(a, valueOr(a.enforcementPoints, []).exists(e, valueOr(e.name, '') == 'vap.k8s.io'))
  - name: errors
    expression: >-
      variables.fresh.map(p, valueOr(p.errors, []).map(e, valueOr(e.message, '')).filter(m,
      variables.needsBinding || !valueOr(p.enforced, false) || !m.matches('(?i)^[^:]*ValidatingAdmissionPolicy')))
      .filter(messages, messages != []).map(messages, messages[0])
  failed: size(variables.errors) > 0
  grace: {period: 1m}
  deadline: {after: 1h}
  current: variables.enforcing > 0 && variables.enforcing == size(variables.pods)
  message: >-
    size(variables.errors) > 0 ? [variables.errors[0], 'refused'].filter(s, s != '')[0]
    : string(variables.enforcing) + ' of ' + string(size(variables.pods)) + ' Pods enforce this generation'
