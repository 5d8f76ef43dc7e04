# Kubeflow Spark Operator: github.com/kubeflow/spark-operator at 38082f33, api/v1beta2, pkg/util/sparkapplication.go and
# internal/controller/{sparkapplication,scheduledsparkapplication}.
# Basis: source

# Audit lasts: a run may wait in a queue for its driver and executors, and take days
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.applicationState.state, '')"}
  - {name: executors, expression: "size(valueOr(status.executorState, {}).filter(e, status.executorState[e] == 'RUNNING'))"}
  - name: wanted
    expression: >-
      valueOr(spec.dynamicAllocation.enabled, false) ? valueOr(spec.dynamicAllocation.minExecutors, 0)
      : valueOr(spec.sparkConf['spark.dynamicAllocation.enabled'], '') == 'true'
      ? int(valueOr(spec.sparkConf['spark.dynamicAllocation.minExecutors'], 0))
      : valueOr(spec.sparkConf['spark.streaming.dynamicAllocation.enabled'], '') == 'true'
      ? int(valueOr(spec.sparkConf['spark.streaming.dynamicAllocation.minExecutors'], 0))
      : valueOr(spec.executor.instances, 0)
  - {name: submitted, expression: "valueOr(status.lastSubmissionAttemptTime, '')"}
  suspended: {when: "variables.state in ['SUSPENDING', 'SUSPENDED']", status: InProgress}
  # Under a restart policy, FAILING is all that a crash shows before the next run hides it.
  failed: variables.state in ['FAILED', 'FAILING', 'SUBMISSION_FAILED']
  # A submission may be retried. FAILED is final, but the status has no generation: after an edit it may be the old run's.
  grace:
    period: 2m
    resetAfter: 10m
    since: "variables.state == 'SUBMISSION_FAILED' ? variables.submitted : valueOr(status.terminationTime, variables.submitted)"
    unless: variables.state == 'FAILED' && valueOr(metadata.generation, 1) == 1
  # A streaming job never completes, so running with the executors that it asked for is enough.
  current: variables.state == 'COMPLETED' || variables.state == 'RUNNING' && variables.executors >= variables.wanted
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: >-
    variables.state == 'RUNNING' ? 'RUNNING with ' + string(variables.executors) + ' executors'
    : [variables.state == '' ? 'not submitted yet' : variables.state, valueOr(status.applicationState.errorMessage, '')]
      .filter(s, s != '').join(': ')

# The controller never looks at a schedule again once it has failed validation, even after an edit.
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.scheduleState, '')"}
  suspended: {when: 'valueOr(spec.suspend, false)', status: Current}
  failed: variables.state == 'FailedValidation'
  deadline: {after: 1h}
  current: variables.state == 'Scheduled'
  message: "[valueOr(status.reason, ''), variables.state, 'not scheduled yet'].filter(s, s != '')[0]"
