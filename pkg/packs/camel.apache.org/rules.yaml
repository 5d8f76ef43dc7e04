# Camel K. apache/camel-k 4782ebd2: pkg/apis/camel/v1 and pkg/controller/{integration,pipe}.
# Basis: source

# Running comes before the pods are ready. Error includes unschedulable and restarting pods, which can recover.
- &integration
  apiVersion: camel.apache.org/v1
  kind: Integration
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - name: builtOnly
    expression: >-
      variables.phase == 'Build Complete' && valueOr(metadata.annotations['camel.apache.org/dont-run-after-build'], '') == 'true'
  failed: variables.phase == 'Error'
  # Ready is False from the start. Its lastUpdateTime moves with its message, and so dates the error.
  grace: {period: 4m, since: "status.conditions.filter(c, c.type == 'Ready' && c.status == 'False')[0].lastUpdateTime"}
  current: "variables.phase == (kind == 'Pipe' ? 'Ready' : 'Running') && isTrue('Ready') || variables.builtOnly"
  message: "(variables.phase == '' ? 'not started' : variables.phase) + (messageOf('Ready') == '' ? '' : ': ' + messageOf('Ready'))"
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'camel.apache.org/integration': metadata.name}"}
- {<<: *integration, kind: Pipe}
