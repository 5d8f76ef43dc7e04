# Carvel's kapp-controller: github.com/carvel-dev/kapp-controller at e4b482222, pkg/packageinstall, pkg/pkgrepository and
# pkg/reconciler/status.go.
# Basis: source

# There is one condition at a time, with no time of its own, and each retry replaces the error with Reconciling.
# Audit old-error: each reconcile removes all the conditions before it writes its own
- &reconciled
  apiVersion: packaging.carvel.dev/v1alpha1
  kind: PackageInstall
  lifecycle: true
  suspended: {when: "valueOr(spec.paused, false)", status: Keep}
  failed: isTrue('ReconcileFailed')
  grace: {period: 3m, retrying: 'true'}
  deadline: {after: 3h}
  current: isTrue('ReconcileSucceeded')
  message: >-
    isTrue('ReconcileFailed')
    ? [valueOr(status.usefulErrorMessage, ''), messageOf('ReconcileFailed'), 'failed'].filter(s, s != '')[0]
    : [valueOr(status.friendlyDescription, ''), isTrue('ReconcileSucceeded') ? 'reconciled'
    : 'not reconciled yet'].filter(s, s != '')[0]
- {<<: *reconciled, kind: PackageRepository}
