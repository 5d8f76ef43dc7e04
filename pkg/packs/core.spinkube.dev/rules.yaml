# SpinKube. spinframework/spin-operator 943f5b17: api/v1alpha1/spinapp_types.go and internal/controller/spinapp_controller.go.
# Basis: source

# The conditions are copies of the Deployment's, with no generation: the window lets a fix replace an old failure,
# and lost Pods start again.
# An executor with createDeployment: false may write no status, and then needs a rule of its own.
- apiVersion: core.spinkube.dev/v1alpha1
  kind: SpinApp
  lifecycle: true
  variables:
  - {name: rolledOut, expression: "reasonOf('Progressing') == 'NewReplicaSetAvailable'"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: down, expression: "variables.rolledOut && isFalse('Available') && variables.ready == 0"}
  - {name: moved, expression: "!(valueOr(status.activeScheduler, '') in ['', valueOr(spec.executor, '')])"}
  failed: isFalse('Progressing') && !variables.rolledOut || variables.down
  grace: {period: 5m, since: "sinceOf(variables.down ? 'Available' : 'Progressing')"}
  deadline: {after: 3h}
  current: isTrue('Available') && variables.rolledOut && !variables.moved && variables.ready >= valueOr(spec.replicas, 0)
  message: "string(variables.ready) + ' replicas ready' + (messageOf('Progressing') != '' ? ': ' + messageOf('Progressing') : '')"
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
