# OpenShift's ingress operator. openshift/cluster-ingress-operator: pkg/operator/controller/ingress/status.go.

# Degraded comes after 30s to 90s, which a new load balancer can outlast. Missing replicas take an hour to show there.
- apiVersion: operator.openshift.io/v1
  kind: IngressController
  lifecycle: true
  failed: isTrue('Degraded') || isFalse('Admitted')
  grace: {period: 5m, since: sinceOf('Degraded'), unless: isFalse('Admitted')}
  current: isTrue('Available') && !isTrue('Progressing') && !isFalse('DeploymentReplicasAllAvailable')
  message: >-
    messageOf(isFalse('Admitted') ? 'Admitted' : isTrue('Degraded') ? 'Degraded' : isTrue('Progressing') ? 'Progressing'
      : isFalse('Available') ? 'Available' : 'DeploymentReplicasAllAvailable')
