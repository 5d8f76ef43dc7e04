# NooBaa: github.com/noobaa/noobaa-operator at 2583ea7a, pkg/apis/noobaa/v1alpha1, pkg/backingstore and pkg/util.
# Basis: source

# All five kinds have these phases, and pass through the early ones on each try. Rejected is also the phase of a store that
# is offline. A temporary error leaves the phase and sets Progressing. Only NooBaa has an observedGeneration.
- apiVersion: noobaa.io/v1alpha1
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'Pending'].filter(s, s != '')[0]"}
  - name: stale
    expression: valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  failed: variables.phase == 'Rejected'
  grace: {period: 2m, since: sinceOf('Degraded'), retrying: 'true'}
  current: variables.phase == 'Ready' && !isTrue('Progressing') && !variables.stale
  message: >-
    variables.stale && variables.phase == 'Ready' ? 'the operator has not reported on this generation'
    : [variables.phase, reasonOf('Available'), messageOf('Available')].filter(s, s != '').join(': ')
