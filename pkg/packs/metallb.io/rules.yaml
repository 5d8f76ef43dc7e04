# MetalLB Operator: github.com/metallb/metallb-operator at 194f971, pkg/status and controllers/metallb_controller.go.
# Pools, peers and advertisements report no health.
# Basis: source

- apiVersion: metallb.io/v1beta1
  kind: MetalLB
  lifecycle: true
  failed: isTrue('Degraded')
  grace: {period: 2m, since: sinceOf('Degraded'), unless: "reasonOf('Degraded') == 'IncorrectMetalLBResourceName'"}
  deadline: {after: 3h}
  current: isTrue('Available')
  # The operator does not watch its workloads, so Available outlives their Pods.
  causes:
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true, effect: Hold}
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  message: >-
    isTrue('Degraded') ? [messageOf('Degraded'), reasonOf('Degraded'), 'degraded'].filter(s, s != '')[0]
    : isTrue('Available') ? 'available'
    : [messageOf('Progressing'), 'not available yet'].filter(s, s != '')[0]
