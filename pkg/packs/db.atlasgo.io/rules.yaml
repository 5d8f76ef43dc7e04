# Atlas operator. ariga/atlas-operator c1204079: the condition setters in api/v1alpha1 and the result helpers in
# internal/controller.
# Basis: source

# The operator counts every reason but these three as a failure, and retries up to spec.backoffLimit times.
# The message of a success holds the database URL, so it is not shown.
# Audit lasts: a plan may wait for someone to approve it, and a migration takes as long as its data needs
# Audit undated: a failure has no time without Stalled, since Ready has been False from the start of the reconcile
- &apply
  apiVersion: db.atlasgo.io/v1alpha1
  kind: AtlasSchema
  lifecycle: true
  failed: isFalse('Ready') && !(reasonOf('Ready') in ['', 'Reconciling', 'GettingDevDB', 'ApprovalPending'])
  grace:
    period: 3m
    since: "isTrue('Stalled') ? sinceOf('Stalled') : ''"
    unless: valueOr(spec.backoffLimit, 0) > 0 && valueOr(status.failed, 0) > valueOr(spec.backoffLimit, 0)
  current: isTrue('Ready')
  message: "isTrue('Ready') ? 'Applied' : isFalse('Ready') ? reasonOf('Ready') + ': ' + messageOf('Ready') : 'not applied yet'"
- {<<: *apply, kind: AtlasMigration}
