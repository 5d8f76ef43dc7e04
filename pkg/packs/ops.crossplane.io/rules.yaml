# Crossplane operations. crossplane/crossplane 2d040d2d: apis/ops/v1alpha1/conditions.go and internal/controller/ops.
# The recording is of Crossplane on a real control plane, with a small function written for it.
# Basis: source

# The controller retries up to the operation's own limit, and only then sets Succeeded to False.
# Basis: recording (Crossplane v2.4.2)
# Audit lasts: an Operation is a run, which the controller ends at its retry limit
- apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  lifecycle: true
  variables:
  - &problems
    name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  failed: isFalse('Succeeded')
  current: isTrue('Succeeded')
  message: "isTrue('Succeeded') ? 'succeeded' : variables.problems != '' ? variables.problems : 'not finished yet'"

# Synced is True again only once an Operation has been created.
# Basis: recording (Crossplane v2.4.2)
# Audit old-error: an error may outlive its fault until the next run, but it looks the same while it blocks the schedule
- &trigger
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  lifecycle: true
  variables: [*problems]
  suspended:
    when: reasonOf('Synced') == 'ReconcilePaused'
    status: Current
  failed: reasonOf('Synced') == 'ReconcileError'
  grace:
    period: 3m
    since: sinceOf('Synced')
    unless: reasonOf('Scheduling') == 'ScheduleInvalid'
  deadline: {after: 1h}
  current: isTrue('Scheduling')
  message: >-
    isTrue('Scheduling') && !isFalse('Synced') ? 'the schedule is active'
    : variables.problems != '' ? variables.problems : 'not scheduled yet'

- <<: *trigger
  kind: WatchOperation
  grace: {period: 3m, since: "sinceOf('Synced')"}
  current: isTrue('Watching')
  message: "variables.problems != '' ? variables.problems : isTrue('Watching') ? 'the watch is active' : 'not watching yet'"
