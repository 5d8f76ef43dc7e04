# AWS Controllers for Kubernetes, every service: github.com/aws-controllers-k8s/runtime at 95428e7 (after v0.61.0),
# apis/core/v1alpha1/conditions.go, pkg/condition and pkg/runtime/reconciler.go.
# Basis: source

# Every generated kind has these conditions. FieldExport and IAMRoleSelector, which never get ResourceSynced, are in
# services.k8s.aws itself, which the wildcard leaves out. Older controllers write no Ready.
# No generation is recorded, so just after a change the verdict is still that of the previous spec.
# Audit old-error: each reconcile clears every condition before it writes its own
- apiVersion: '*.services.k8s.aws/v1alpha1'
  lifecycle: true
  variables:
  - {name: synced, expression: "(isTrue('ACK.ResourceSynced') || isTrue('Ready')) && !isFalse('ACK.ResourceSynced') && !isFalse('Ready')"}
  # ReferencesResolved is Unknown while what it refers to is awaited, and False if that has failed or is forbidden.
  - name: failing
    expression: >-
      isTrue('ACK.Terminal') ? 'ACK.Terminal' : isTrue('ACK.Recoverable') ? 'ACK.Recoverable'
      : isFalse('ACK.ReferencesResolved') ? 'ACK.ReferencesResolved' : ''
  failed: variables.failing != ''
  grace:
    period: 3m
    # Each attempt rewrites the conditions, so the failure is at least this old. An error's own condition may have no time.
    since: "sinceOf(variables.failing) != '' ? sinceOf(variables.failing) : sinceOf('ACK.ResourceSynced')"
    # After an edit, the terminal error may be the one that the edit mends.
    unless: isTrue('ACK.Terminal') && valueOr(metadata.generation, 1) == 1
  deadline: {after: 12h}
  current: variables.synced
  message: >-
    variables.failing == '' && variables.synced ? 'synced'
    : [variables.failing != '' ? variables.failing : 'ACK.ResourceSynced'].map(t,
      messageOf(t) + reasonOf(t) == '' ? 'not synced yet' : [messageOf(t), reasonOf(t)].filter(s, s != '').join(': '))[0]
