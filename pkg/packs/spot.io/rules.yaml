# Spot Ocean CD, whose source is closed. The example objects' status has the shape of an Argo Rollout's.
# Basis: examples

# Audit old-error: by its examples only: the status is an Argo Rollout's, where InvalidSpec goes once the spec is mended
- apiVersion: spot.io/v1beta1
  kind: SpotDeployment
  lifecycle: true
  # observedGeneration is a string: a generation, or a hash that cannot be compared.
  ignoreObservedGeneration: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - name: stale
    expression: >-
      string(valueOr(status.observedGeneration, '')).matches('^[0-9]{1,6}$') &&
      int(status.observedGeneration) < valueOr(metadata.generation, 0)
  suspended: {when: "variables.phase == 'Paused'", status: InProgress}
  inProgress: variables.stale
  failed: >-
    variables.phase == 'Degraded' || isTrue('InvalidSpec') || reasonOf('Progressing') in ['ProgressDeadlineExceeded', 'RolloutAborted']
  deadline: {after: 12h}
  current: variables.phase == 'Healthy'
  message: >-
    variables.stale ? 'waiting for the controller to see generation ' + string(metadata.generation)
    : isTrue('InvalidSpec') ? 'invalid spec: ' + messageOf('InvalidSpec')
    : [variables.phase == '' ? 'no phase yet' : variables.phase, valueOr(status.message, messageOf('Progressing'))]
      .filter(s, s != '').join(': ')
