# Camel K. apache/camel-k 4782ebd2: pkg/apis/camel/v1 and pkg/controller/{integration,pipe}.
# Basis: source

# Running comes before the pods are ready. Error includes unschedulable and restarting pods, which can recover.
# Audit undated: the phase has no time, and the controller can set Error without making a condition False
- &integration
  apiVersion: camel.apache.org/v1
  kind: Integration
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - name: builtOnly
    expression: >-
      variables.phase == 'Build Complete' && valueOr(metadata.annotations['camel.apache.org/dont-run-after-build'], '') == 'true'
  # These are False from the start. Their lastUpdateTime moves with the message, so the latest dates the error.
  - name: updates
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.type, '') in ['Ready', 'IntegrationKitAvailable']
      && valueOr(c.status, '') == 'False').map(c, valueOr(c.lastUpdateTime, ''))
  failed: variables.phase == 'Error'
  grace: {period: 4m, since: "variables.updates.filter(t, variables.updates.all(u, u <= t))[?0].orValue('')"}
  deadline: {after: 3h}
  current: "variables.phase == (kind == 'Pipe' ? 'Ready' : 'Running') && isTrue('Ready') || variables.builtOnly"
  message: "(variables.phase == '' ? 'not started' : variables.phase) + (messageOf('Ready') == '' ? '' : ': ' + messageOf('Ready'))"
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'camel.apache.org/integration': metadata.name}"}
- {<<: *integration, kind: Pipe}
