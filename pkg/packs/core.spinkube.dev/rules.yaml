# SpinKube. spinkube/spin-operator: api/v1alpha1/spinapp_types.go and internal/controller/spinapp_controller.go.

# The conditions are copies of the Deployment's, with no generation: the window lets a fix replace an old failure.
# An executor with createDeployment: false may write no status, and then needs a rule of its own.
- apiVersion: core.spinkube.dev/v1alpha1
  kind: SpinApp
  lifecycle: true
  failed: isFalse('Progressing') && reasonOf('Progressing') != 'NewReplicaSetAvailable'
  grace: {period: 1m}
  current: >-
    isTrue('Available') && reasonOf('Progressing') == 'NewReplicaSetAvailable' &&
    valueOr(status.readyReplicas, 0) >= valueOr(spec.replicas, 0)
  message: "string(status.readyReplicas) + ' replicas ready: ' + messageOf('Progressing')"
