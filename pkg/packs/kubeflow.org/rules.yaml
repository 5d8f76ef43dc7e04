# Kubeflow: github.com/kubeflow/trainer at v1.9.3, pkg/apis/kubeflow.org/v1 and pkg/util/status.go;
# github.com/kubeflow/mpi-operator at caa3c47, pkg/apis; github.com/kubeflow/kubeflow at v1.9.2, components/notebook-controller.
# Basis: source

# A job that will be tried again is Restarting, so Failed is final.
# Audit lasts: a run may take days
# Audit serving: it is Current only once it has succeeded
- &job
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  lifecycle: true
  variables:
  - name: stage
    expression: "(['Failed', 'Succeeded', 'Suspended', 'Restarting', 'Running'].filter(t, isTrue(t)) + ['Created'])[0]"
  suspended: {when: variables.stage == 'Suspended', status: InProgress}
  failed: variables.stage == 'Failed'
  current: variables.stage == 'Succeeded'
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: "[messageOf(variables.stage), variables.stage].filter(s, s != '')[0]"
- {<<: *job, kind: TFJob}
- {<<: *job, kind: MPIJob}
- {<<: *job, kind: XGBoostJob}
- {<<: *job, kind: PaddleJob}
- {<<: *job, kind: JAXJob}

# The status mirrors its one Pod. An idle notebook is stopped as a matter of course.
# Audit old-error: containerState is copied from the Pod at every reconcile
- apiVersion: kubeflow.org/v1
  kind: Notebook
  lifecycle: true
  variables:
  - {name: stopped, expression: "'kubeflow-resource-stopped' in valueOr(metadata.annotations, {})"}
  - {name: waiting, expression: "valueOr(status.containerState.waiting.reason, '')"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0) > 0"}
  suspended: {when: variables.stopped, status: Current}
  failed: "!variables.stopped && variables.waiting.matches('BackOff|Err|Invalid')"
  grace: {period: 5m}
  deadline: {after: 3h}
  current: variables.ready
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Fail}
  message: >-
    variables.stopped ? 'stopped'
    : [valueOr(status.containerState.waiting.message, ''), variables.waiting, variables.ready ? 'running'
    : messageOf('PodScheduled'), 'not ready yet'].filter(s, s != '')[0]
