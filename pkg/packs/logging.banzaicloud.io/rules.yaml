# Logging operator: github.com/kube-logging/logging-operator at 51679aa5, pkg/resources/model/reconciler.go.
# Basis: source
#
# A status is written once a Logging takes the object up. It has no time or generation, and what an object refers to may be
# applied a moment later.

# Audit old-error: each pass lists the problems anew, and one output that exists makes a flow active although another is missing
- &flow
  apiVersion: logging.banzaicloud.io/v1beta1
  kind: Flow
  lifecycle: true
  variables:
  - {name: problems, expression: "valueOr(status.problems, []).filter(text, !text.contains('deprecated'))"}
  # A flow that only filters, as to count lines for metrics, is never active.
  - name: onlyFilters
    expression: >-
      size(valueOr(spec.filters, [])) > 0 && ['localOutputRefs', 'globalOutputRefs', 'outputRefs'].all(k, size(valueOr(spec[k], [])) == 0)
  failed: size(variables.problems) > 0
  grace: {period: 2m}
  deadline: {after: 1h}
  current: valueOr(status.active, false) || variables.onlyFilters && valueOr(status.active, null) != null
  message: >-
    size(variables.problems) > 0 ? variables.problems.join('; ')
    : valueOr(status.active, false) ? 'active'
    : valueOr(status.active, true) ? 'no Logging has taken it up'
    : variables.onlyFilters ? 'it only filters'
    : 'not in use'
- {<<: *flow, kind: ClusterFlow}
- {<<: *flow, kind: SyslogNGFlow}
- {<<: *flow, kind: SyslogNGClusterFlow}

# An output is inactive until a flow uses it, which is no fault of its own.
# Audit old-error: each pass lists the problems anew
- &output
  <<: *flow
  kind: Output
  current: valueOr(status.active, null) != null
- {<<: *output, kind: ClusterOutput}
- {<<: *output, kind: SyslogNGOutput}
- {<<: *output, kind: SyslogNGClusterOutput}
