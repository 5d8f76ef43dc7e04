# LeaderWorkerSet: github.com/kubernetes-sigs/lws at 060ab4d, api/leaderworkerset/v1 and pkg/controllers.
# Basis: source

# It reports no failure of its own.
- apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  lifecycle: true
  current: isTrue('Available') && !isTrue('UpdateInProgress') && valueOr(status.readyReplicas, 0) >= valueOr(spec.replicas, 1)
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, selector: "{'leaderworkerset.sigs.k8s.io/name': metadata.name}", effect: Fail}
  message: >-
    string(valueOr(status.readyReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) + ' groups are ready' +
    (isTrue('UpdateInProgress') ? ', and an update is under way' : '')
