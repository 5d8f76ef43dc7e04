# OpenShift's ingress operator: github.com/openshift/cluster-ingress-operator at acca9642a,
# pkg/operator/controller/ingress/{controller,status}.go.
# Basis: source

# Degraded comes after 30s to 90s, which a new load balancer can outlast. Missing replicas take an hour to show there.
- apiVersion: operator.openshift.io/v1
  kind: IngressController
  lifecycle: true
  variables:
  # The condition that stands in the way.
  - name: obstacle
    expression: >-
      isFalse('Admitted') ? 'Admitted' : isTrue('Degraded') ? 'Degraded' : isTrue('Progressing') ? 'Progressing'
      : !isTrue('Available') ? 'Available' : isFalse('DeploymentReplicasAllAvailable') ? 'DeploymentReplicasAllAvailable' : ''
  failed: variables.obstacle in ['Admitted', 'Degraded']
  grace: {period: 5m, since: sinceOf('Degraded'), unless: isFalse('Admitted')}
  deadline: {after: 3h}
  current: variables.obstacle == ''
  causes:
  - {apiVersion: apps/v1, kind: Deployment, refs: "{'name': 'router-' + metadata.name, 'namespace': 'openshift-ingress'}"}
  message: >-
    variables.obstacle == '' ? 'available'
    : messageOf(variables.obstacle) != '' ? messageOf(variables.obstacle) : 'not ready: see the condition ' + variables.obstacle
