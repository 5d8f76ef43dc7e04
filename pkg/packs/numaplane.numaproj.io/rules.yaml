# Numaplane: github.com/numaproj/numaplane at 75c9dd53, pkg/apis/numaplane/v1alpha1 and internal/controller.
# Basis: source

# A child counts as failed while its pods start too, hence the long window. A failed progressive upgrade is final,
# although the old child is still healthy. The health of a paused child may be Unknown.
# Audit undated: SetPhase writes lastFailureTime together with the phase Failed, so that is never without a time
- &rollout
  apiVersion: numaplane.numaproj.io/v1alpha1
  kind: PipelineRollout
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: upgrade, expression: "valueOr(status.upgradeInProgress, '')"}
  - {name: upgradeFailed, expression: isFalse('ProgressiveUpgradeSucceeded')}
  - name: childFailed
    expression: >-
      isFalse('ChildResourcesHealthy') && !(reasonOf('ChildResourcesHealthy') in ['Progressing', 'ISBSvcPending', 'PipelineDeleting'])
  failed: variables.phase == 'Failed' || variables.upgradeFailed || variables.childFailed
  grace:
    period: 10m
    since: "variables.childFailed ? sinceOf('ChildResourcesHealthy') : valueOr(status.lastFailureTime, '')"
    unless: variables.upgradeFailed
  # A progressive upgrade is assessed for as long as its schedule says.
  deadline: {after: 12h}
  current: >-
    variables.phase == 'Deployed' && variables.upgrade == '' && !isTrue('PausingPipelines') &&
    (isTrue('ChildResourcesHealthy') ||
     !isFalse('ChildResourcesHealthy') &&
     ['PipelinePausingOrPaused', 'MonoVertexPausingOrPaused'].exists(t, isTrue(t) && reasonOf(t).endsWith('Paused')))
  message: >-
    [variables.upgradeFailed ? messageOf('ProgressiveUpgradeSucceeded')
    : variables.phase == 'Failed' ? valueOr(status.message, '')
    : variables.upgrade != '' ? 'upgrading: ' + variables.upgrade
    : isTrue('ChildResourcesHealthy') ? '' : messageOf('ChildResourcesHealthy'),
    variables.phase, 'no phase yet'].filter(s, s != '')[0]
- {<<: *rollout, kind: MonoVertexRollout}
- {<<: *rollout, kind: ISBServiceRollout}
- {<<: *rollout, kind: NumaflowControllerRollout}
