# Crossplane operations. From crossplane/crossplane apis/ops/v1alpha1/conditions.go and internal/controller/ops.

# The controller retries up to the operation's own limit, and only then sets Succeeded to False.
- apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  lifecycle: true
  failed: isFalse('Succeeded')
  current: isTrue('Succeeded')
  message: &problems >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')

- &trigger
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  lifecycle: true
  suspended:
    when: reasonOf('Synced') == 'ReconcilePaused'
    status: Current
  failed: reasonOf('Synced') == 'ReconcileError'
  grace:
    period: 3m
    since: sinceOf('Synced')
    unless: reasonOf('Scheduling') == 'ScheduleInvalid'
  current: isTrue('Scheduling')
  message: *problems

- <<: *trigger
  kind: WatchOperation
  grace: {period: 3m, since: "sinceOf('Synced')"}
  current: isTrue('Watching')
