# Logging operator: github.com/kube-logging/logging-operator at 51679aa5, pkg/resources/model/reconciler.go.
# Basis: source
#
# A status is written once a Logging takes the object up. It has no time or generation, and what an object refers to may be
# applied a moment later.

- &flow
  apiVersion: logging.banzaicloud.io/v1beta1
  kind: Flow
  lifecycle: true
  variables:
  - {name: problems, expression: "valueOr(status.problems, []).filter(text, !text.contains('deprecated'))"}
  failed: size(variables.problems) > 0
  grace: {period: 2m}
  current: valueOr(status.active, false)
  message: >-
    size(variables.problems) > 0 ? variables.problems.join('; ')
    : valueOr(status.active, false) ? 'active'
    : valueOr(status.active, true) ? 'no Logging has taken it up'
    : 'not in use'
- {<<: *flow, kind: ClusterFlow}
- {<<: *flow, kind: SyslogNGFlow}
- {<<: *flow, kind: SyslogNGClusterFlow}

# An output is inactive until a flow uses it, which is no fault of its own.
- &output
  <<: *flow
  kind: Output
  current: valueOr(status.active, null) != null
- {<<: *output, kind: ClusterOutput}
- {<<: *output, kind: SyslogNGOutput}
- {<<: *output, kind: SyslogNGClusterOutput}
