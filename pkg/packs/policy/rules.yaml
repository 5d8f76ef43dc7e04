# Kubernetes PodDisruptionBudgets. From kubernetes/api policy/v1/types.go and
# kubernetes/kubernetes pkg/controller/disruption/disruption.go.
# Basis: source

# A budget that is met but allows no disruption is working as written, and so is one that selects no pods.
# Audit undated: with no Pod to spare, DisruptionAllowed was False before SyncFailed, and keeps that time
# Audit serving: a budget runs no Pods, and only counts those of others
# Audit old-error: SyncFailed blocks every eviction and leaves the counts as they were; a successful sync replaces it
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  lifecycle: true
  failed: valueOr(status.conditions, []).exists(c, valueOr(c.reason, '') == 'SyncFailed')
  grace:
    period: 3m
    # With no pod to spare the condition was False before the error, so its time is too early.
    since: >-
      valueOr(status.expectedPods, 0) > 0 && valueOr(status.currentHealthy, 0) <= valueOr(status.desiredHealthy, 0)
      ? '' : sinceOf('DisruptionAllowed')
  deadline: {after: 3h}
  current: >-
    valueOr(status.observedGeneration, 0) > 0 &&
    (valueOr(status.expectedPods, -1) == 0 || valueOr(status.currentHealthy, 0) >= valueOr(status.desiredHealthy, 1))
  message: >-
    reasonOf('DisruptionAllowed') == 'SyncFailed' ? 'SyncFailed: ' + messageOf('DisruptionAllowed')
    : string(valueOr(status.currentHealthy, 0)) + ' healthy pods, ' + string(valueOr(status.desiredHealthy, 0)) + ' required'
  causes:
  - when: >-
      valueOr(status.expectedPods, 0) > 0 && valueOr(status.disruptionsAllowed, 0) == 0 &&
      valueOr(status.desiredHealthy, 0) >= status.expectedPods && valueOr(status.currentHealthy, 0) >= status.expectedPods
    message: "'it allows no eviction although all its Pods are healthy, so a drain of their nodes cannot finish'"
    effect: Warn
