# GitHub's Actions Runner Controller: github.com/actions/actions-runner-controller at 2ee6b3b8, apis/actions.github.com and
# controllers/actions.github.com.
# Basis: source

# Older releases have no phase, and write no status until there is a runner, so none is Current. A failed runner is counted
# until it is deleted, so it fails the set only while no other runs or starts.
# Audit old-error: a failed runner counts towards the wanted number until it is deleted, and so keeps a new one from starting
- apiVersion: actions.github.com/v1alpha1
  kind: AutoscalingRunnerSet
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: failed, expression: "valueOr(status.failedEphemeralRunners, 0)"}
  - {name: live, expression: "valueOr(status.runningEphemeralRunners, 0) + valueOr(status.pendingEphemeralRunners, 0)"}
  failed: variables.phase == 'Outdated' || variables.failed > 0 && variables.live == 0
  grace: {period: 5m}
  # An edit waits for the running jobs to end.
  deadline: {after: 12h}
  # celhealth:ignore no-evidence because an idle set may have no status
  current: variables.phase in ['', 'Running']
  causes:
  - {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, selector: "{'actions.github.com/scale-set-name': metadata.name}"}
  message: >-
    variables.phase == 'Outdated' ? 'the runner version is outdated'
    : variables.phase == 'Pending' ? 'the listener is not set up yet'
    : string(variables.live) + ' runners are running or starting, and ' + string(variables.failed) + ' have failed'

# Failed comes after the controller's own retries.
- apiVersion: actions.github.com/v1alpha1
  kind: EphemeralRunner
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'Pending'].filter(s, s != '')[0]"}
  # The phase stays Running while a failed Pod is replaced.
  - {name: podDown, expression: "variables.phase == 'Running' && !valueOr(status.ready, true)"}
  failed: variables.phase in ['Failed', 'Outdated']
  deadline: {after: 3h}
  current: variables.phase in ['Running', 'Succeeded'] && !variables.podDown
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: "[variables.phase, variables.podDown ? 'its Pod is not ready' : '', valueOr(status.message, '')].filter(s, s != '').join(': ')"
