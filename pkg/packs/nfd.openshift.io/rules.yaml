# OpenShift's Node Feature Discovery operator: github.com/openshift/cluster-nfd-operator at 0e25cc10, internal/status.
# Basis: source

# Degraded is also True until the first Pod of each workload is up.
- apiVersion: nfd.openshift.io/v1
  kind: NodeFeatureDiscovery
  lifecycle: true
  failed: isTrue('Degraded')
  grace: {period: 5m, since: sinceOf('Degraded')}
  deadline: {after: 3h}
  current: isTrue('Available') && !isTrue('Progressing')
  causes:
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true}
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    (['Degraded', 'Progressing'].filter(t, isTrue(t)).map(t, [reasonOf(t), t].filter(s, s != '')[0] + (messageOf(t) == ''
    ? '' : ': ' + messageOf(t))) + [isTrue('Available') ? 'available' : 'not available yet'])[0]
