# Gatekeeper: github.com/open-policy-agent/gatekeeper at dd8507eb97, apis/status/v1beta1 and
# pkg/controller/{constrainttemplate,constrainttemplatestatus}.
# Basis: source

# Each Pod reports for itself. `created` stays true after an edit that does not compile.
# Audit old-error: `created` never goes back to false, and every reconcile starts a Pod's errors afresh
- apiVersion: templates.gatekeeper.sh/v1
  kind: ConstraintTemplate
  lifecycle: true
  variables:
  - {name: pods, expression: "valueOr(status.byPod, [])"}
  - name: fresh
    expression: variables.pods.filter(p, valueOr(p.observedGeneration, 0) >= valueOr(metadata.generation, 0))
  # A Pod generates a ValidatingAdmissionPolicy only after it has loaded the template. An error in that matters only if the
  # template asks for one.
  - name: needsPolicy
    expression: valueOr(spec.targets, []).exists(t, valueOr(t.code, []).exists(c, valueOr(c.source.generateVAP, false) == true))
  - name: errors
    expression: >-
      variables.fresh.filter(p, size(valueOr(p.errors, [])) > 0).map(p, valueOr(p.errors[0].message, ''))
      .filter(m, variables.needsPolicy || !m.matches('^(ValidatingAdmissionPolicy resource|Could not [a-z ]+ VAP )'))
  failed: size(variables.errors) > 0
  grace: {period: 30s}
  deadline: {after: 1h}
  current: valueOr(status.created, false) && size(variables.fresh) == size(variables.pods)
  message: >-
    size(variables.errors) > 0 ? [variables.errors[0], 'refused'].filter(s, s != '')[0]
    : string(size(variables.fresh)) + ' of ' + string(size(variables.pods)) + ' Pods have loaded this generation'
