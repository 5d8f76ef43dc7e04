# KEDA: github.com/kedacore/keda, apis/keda/v1alpha1, controllers/keda and pkg/scaling/executor.

# Active=False only means that there is no load. Fallback and PartialTriggerError mean that a trigger
# is failing, and HPAActive=False that the HPA gets no metrics, as happens briefly after a rollout.
# KEDA's conditions have no time at present, so the window needs history.
- &scaled
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  lifecycle: true
  suspended: {when: isTrue('Paused') && isTrue('Ready'), status: Current}
  failed: >-
    isFalse('Ready') || reasonOf('Ready') == 'PartialTriggerError'
    || !isTrue('Paused') && (isTrue('Fallback') || isFalse('HPAActive'))
  grace:
    period: 3m
    since: >-
      !isTrue('Ready') ? sinceOf('Ready') : isTrue('Fallback') ? sinceOf('Fallback') : sinceOf('HPAActive')
  current: isTrue('Ready')
  message: >-
    !isTrue('Ready') ? messageOf('Ready')
    : isTrue('Paused') ? messageOf('Paused')
    : isTrue('Fallback') ? messageOf('Fallback')
    : isFalse('HPAActive') ? messageOf('HPAActive') : messageOf('Ready')
- {<<: *scaled, kind: ScaledJob}
