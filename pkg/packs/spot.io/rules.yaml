# Spot Ocean CD. Rests on example objects alone. Their status has the shape of an Argo Rollout's.

- apiVersion: spot.io/v1beta1
  kind: SpotDeployment
  lifecycle: true
  # observedGeneration is a string: a generation, or a hash that cannot be compared.
  ignoreObservedGeneration: true
  suspended: {when: "valueOr(status.phase, '') == 'Paused'", status: InProgress}
  inProgress: >-
    string(valueOr(status.observedGeneration, '')).matches('^[0-9]{1,6}$') &&
    int(status.observedGeneration) < valueOr(metadata.generation, 0)
  failed: >-
    valueOr(status.phase, '') == 'Degraded' || isTrue('InvalidSpec') ||
    reasonOf('Progressing') in ['ProgressDeadlineExceeded', 'RolloutAborted']
  current: valueOr(status.phase, '') == 'Healthy'
  message: >-
    isTrue('InvalidSpec') ? messageOf('InvalidSpec')
    : [valueOr(status.phase, ''), valueOr(status.message, messageOf('Progressing'))].filter(s, s != '').join(': ')
