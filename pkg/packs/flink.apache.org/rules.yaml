# Flink Kubernetes Operator. apache/flink-kubernetes-operator: CommonStatus.java, ReconciliationStatus.java,
# ReconciliationState.java and JobManagerDeploymentStatus.java.
# The success and error fields of reconciliationStatus, from v0.1, rest on example objects alone.

# After a rollback the job runs, but not from this spec. A suspended job is a desired state, and so Current once
# reached. With no job in the spec this is a session cluster.
- apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  lifecycle: true
  failed: >-
    valueOr(status.error, '') != '' || valueOr(status.reconciliationStatus.error, '') != '' ||
    valueOr(status.jobManagerDeploymentStatus, '') == 'ERROR' || valueOr(status.lifecycleState, '') == 'FAILED' ||
    valueOr(status.reconciliationStatus.state, '') == 'ROLLED_BACK' ||
    valueOr(status.jobStatus.state, '') == 'FAILED' && valueOr(spec.job.state, '') != 'suspended'
  grace: {period: 5m, unless: "valueOr(status.reconciliationStatus.state, '') == 'ROLLED_BACK'"}
  current: >-
    (valueOr(status.reconciliationStatus.state, '') == 'DEPLOYED' || valueOr(status.reconciliationStatus.success, false)) &&
    (valueOr(spec.job.state, '') == 'suspended'
      ? valueOr(status.lifecycleState, valueOr(status.jobStatus.state, '')) in ['SUSPENDED', 'FINISHED']
      : valueOr(status.lifecycleState, '') in ['', 'STABLE'] &&
        (valueOr(status.jobStatus.state, '') == 'FINISHED' ||
         valueOr(status.jobManagerDeploymentStatus, '') == 'READY' &&
         (valueOr(spec.job, null) == null || valueOr(status.jobStatus.state, '') == 'RUNNING')))
  message: >-
    [valueOr(status.error, ''), valueOr(status.reconciliationStatus.error, ''),
     valueOr(status.reconciliationStatus.state, '') == 'ROLLED_BACK' ? 'rolled back to the last stable spec' : '',
     'the JobManager is ' + status.jobManagerDeploymentStatus +
     (valueOr(status.jobStatus.state, '') == '' ? '' : ', the job is ' + status.jobStatus.state)].filter(m, m != '')[0]
