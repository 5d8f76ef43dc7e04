# Keptn: github.com/keptn/lifecycle-toolkit at 40e195d78 (after v2.5.0), lifecycle-operator/apis/lifecycle/v1/common
# and lifecycle-operator/controllers/lifecycle.
# Basis: source

# Failed is final. Warning completes a phase without stopping the deployment. A Deprecated revision was replaced by a
# later one, whether or not it had succeeded, so it is neither Current nor Failed.
# Audit lasts: tasks run as long as their own timeouts allow, and a Deprecated revision never ends
- &phased
  apiVersion: lifecycle.keptn.sh/v1
  kind: KeptnAppVersion
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.status, '') == '' ? 'Pending' : status.status"}
  failed: variables.state == 'Failed'
  current: variables.state in ['Succeeded', 'Warning']
  message: >-
    [variables.state, valueOr(status.currentPhase, ''), valueOr(status.message, '')].filter(s, s != '').join(': ')
- {<<: *phased, kind: KeptnWorkloadVersion}
- {<<: *phased, kind: KeptnWorkloadInstance}
- {<<: *phased, kind: KeptnTask}

# Audit lasts: an evaluation is repeated for as long as its retries and retryInterval allow
- <<: *phased
  kind: KeptnEvaluation
  variables:
  - {name: state, expression: "valueOr(status.overallStatus, '') == '' ? 'Pending' : status.overallStatus"}
  message: "'the evaluation is in state ' + variables.state"
