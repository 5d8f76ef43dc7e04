# NooBaa: github.com/noobaa/noobaa-operator at 2583ea7a, pkg/apis/noobaa/v1alpha1, pkg/backingstore and pkg/util.
# Basis: source

# All five kinds have these phases, and pass through the early ones on each try. Rejected is also the phase of a store that
# is offline. A temporary error leaves the phase and sets Progressing. Only NooBaa has an observedGeneration.
# Audit undated: SetPhase writes Degraded=True together with Rejected, so that phase is never without a time
- apiVersion: noobaa.io/v1alpha1
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'Pending'].filter(s, s != '')[0]"}
  - name: stale
    expression: valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  - {name: retrying, expression: "isTrue('Progressing') && reasonOf('Progressing') == 'TemporaryError'"}
  failed: variables.phase == 'Rejected' || variables.retrying
  # An install has temporary errors until its database and core are up.
  grace: {period: 15m, since: "sinceOf(variables.retrying ? 'Progressing' : 'Degraded')", retrying: 'true'}
  deadline: {after: 3h}
  current: variables.phase == 'Ready' && !isTrue('Progressing') && !variables.stale
  message: >-
    variables.stale && variables.phase == 'Ready' ? 'the operator has not reported on this generation'
    : [variables.phase, reasonOf('Available'), messageOf('Available')].filter(s, s != '').join(': ')
