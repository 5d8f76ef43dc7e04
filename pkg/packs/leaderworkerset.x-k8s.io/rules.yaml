# LeaderWorkerSet: github.com/kubernetes-sigs/lws at 060ab4d, api/leaderworkerset/v1 and pkg/controllers.
# Basis: source

# It reports no failure of its own. Available is first written when it is True, so False with no ready group is an outage.
# A group that is recreated may have a large model to load, hence the long window.
- apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  lifecycle: true
  variables:
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: updating, expression: "isTrue('UpdateInProgress')"}
  failed: isFalse('Available') && !variables.updating && variables.ready == 0 && variables.wanted > 0
  grace: {period: 1h, since: sinceOf('Available')}
  deadline: {after: 12h}
  current: isTrue('Available') && !variables.updating && variables.ready >= variables.wanted
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, selector: "{'leaderworkerset.sigs.k8s.io/name': metadata.name}", effect: Fail}
  message: >-
    string(variables.ready) + ' of ' + string(variables.wanted) + ' groups are ready' +
    (variables.updating ? ', and an update is under way' : '')
