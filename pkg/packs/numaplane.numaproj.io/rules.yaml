# Numaplane. numaproj/numaplane: pkg/apis/numaplane/v1alpha1 and internal/controller.

# A child counts as failed while its pods start too, hence the long window. A failed progressive upgrade is final,
# although the old child is still healthy. The health of a paused child may be Unknown.
- &rollout
  apiVersion: numaplane.numaproj.io/v1alpha1
  kind: PipelineRollout
  lifecycle: true
  failed: >-
    valueOr(status.phase, '') == 'Failed' || isFalse('ProgressiveUpgradeSucceeded') ||
    isFalse('ChildResourcesHealthy') &&
    !(reasonOf('ChildResourcesHealthy') in ['Progressing', 'ISBSvcPending', 'PipelineDeleting'])
  grace:
    period: 10m
    since: "isFalse('ChildResourcesHealthy') ? sinceOf('ChildResourcesHealthy') : ''"
    unless: isFalse('ProgressiveUpgradeSucceeded')
  current: >-
    valueOr(status.phase, '') == 'Deployed' && valueOr(status.upgradeInProgress, '') == '' && !isTrue('PausingPipelines') &&
    (isTrue('ChildResourcesHealthy') ||
     !isFalse('ChildResourcesHealthy') &&
     ['PipelinePausingOrPaused', 'MonoVertexPausingOrPaused'].exists(t, isTrue(t) && reasonOf(t).endsWith('Paused')))
  message: >-
    isFalse('ProgressiveUpgradeSucceeded') ? messageOf('ProgressiveUpgradeSucceeded')
    : valueOr(status.phase, '') == 'Failed' ? valueOr(status.message, '')
    : valueOr(status.upgradeInProgress, '') != '' ? 'upgrading: ' + status.upgradeInProgress
    : isTrue('ChildResourcesHealthy') ? status.phase : messageOf('ChildResourcesHealthy')
- <<: *rollout
  kind: MonoVertexRollout
- <<: *rollout
  kind: ISBServiceRollout
- <<: *rollout
  kind: NumaflowControllerRollout
