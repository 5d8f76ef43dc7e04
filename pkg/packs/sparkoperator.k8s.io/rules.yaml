# Kubeflow Spark Operator. kubeflow/spark-operator: api/v1beta2, pkg/util/sparkapplication.go and
# internal/controller/sparkapplication/controller.go.

- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  lifecycle: true
  suspended:
    when: valueOr(status.applicationState.state, '') in ['SUSPENDING', 'SUSPENDED']
    status: InProgress
  failed: valueOr(status.applicationState.state, '') in ['FAILED', 'SUBMISSION_FAILED']
  # A submission may be retried. FAILED is final, but the status has no generation: after an edit it may be the old run's.
  grace:
    period: 2m
    unless: valueOr(status.applicationState.state, '') == 'FAILED' && valueOr(metadata.generation, 1) == 1
  # A streaming job never completes, so running with the executors that it asked for is enough.
  current: >-
    valueOr(status.applicationState.state, '') == 'COMPLETED' ||
    valueOr(status.applicationState.state, '') == 'RUNNING' &&
    size(valueOr(status.executorState, {}).filter(e, status.executorState[e] == 'RUNNING')) >=
    (valueOr(spec.dynamicAllocation.enabled, false) ? valueOr(spec.dynamicAllocation.minExecutors, 0)
     : valueOr(spec.sparkConf['spark.dynamicAllocation.enabled'], '') == 'true'
     ? int(valueOr(spec.sparkConf['spark.dynamicAllocation.minExecutors'], 0))
     : valueOr(spec.sparkConf['spark.streaming.dynamicAllocation.enabled'], '') == 'true'
     ? int(valueOr(spec.sparkConf['spark.streaming.dynamicAllocation.minExecutors'], 0))
     : valueOr(spec.executor.instances, 0))
  message: >-
    status.applicationState.state +
    (status.applicationState.state == 'RUNNING'
      ? ' with ' + string(size(valueOr(status.executorState, {}).filter(e, status.executorState[e] == 'RUNNING'))) + ' executors'
      : valueOr(status.applicationState.errorMessage, '') == '' ? '' : ': ' + status.applicationState.errorMessage)

- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  lifecycle: true
  suspended: {when: 'valueOr(spec.suspend, false)', status: Current}
  failed: valueOr(status.scheduleState, '') == 'FailedValidation'
  current: valueOr(status.scheduleState, '') == 'Scheduled'
  message: valueOr(status.reason, status.scheduleState)
