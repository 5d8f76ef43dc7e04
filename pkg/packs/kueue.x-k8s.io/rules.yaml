# Kueue: github.com/kubernetes-sigs/kueue at ff69552e79, apis/kueue and the queue controllers of pkg/controller/core.
# Basis: source

# What a queue refers to may be applied a moment later. A stopped queue still takes workloads, and holds them.
# Audit lasts: a LocalQueue is inactive for as long as someone keeps its ClusterQueue stopped
- &queue
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  lifecycle: true
  suspended: {when: "reasonOf('Active') == 'Stopped'", status: Current}
  failed: isFalse('Active') && !(reasonOf('Active') in ['Stopped', 'ClusterQueueIsInactive'])
  grace: {period: 2m, since: sinceOf('Active')}
  current: isTrue('Active')
  message: >-
    isTrue('Active') ? 'active'
    : reasonOf('Active') == '' ? 'not active yet'
    : reasonOf('Active') + (messageOf('Active') == '' ? '' : ': ' + messageOf('Active'))
  causes:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, refs: spec.clusterQueue, effect: Fail}
- {<<: *queue, kind: ClusterQueue, deadline: {after: 1h}, causes: []}
