# Keptn. keptn/lifecycle-toolkit: lifecycle-operator/apis/lifecycle/v1/common/common.go and
# lifecycle-operator/controllers/common/phase/handler.go.

# Failed is final. Warning completes a phase without stopping the deployment.
- &phased
  apiVersion: lifecycle.keptn.sh/v1
  kind: KeptnAppVersion
  lifecycle: true
  failed: valueOr(status.status, '') == 'Failed'
  current: valueOr(status.status, '') in ['Succeeded', 'Warning']
  message: >-
    [status.status, valueOr(status.currentPhase, ''), valueOr(status.message, '')].filter(s, s != '').join(': ')
- <<: *phased
  kind: KeptnWorkloadVersion
- <<: *phased
  kind: KeptnWorkloadInstance
- <<: *phased
  kind: KeptnTask

- apiVersion: lifecycle.keptn.sh/v1
  kind: KeptnEvaluation
  lifecycle: true
  failed: valueOr(status.overallStatus, '') == 'Failed'
  current: valueOr(status.overallStatus, '') in ['Succeeded', 'Warning']
  message: "'the evaluation is in state ' + status.overallStatus"
