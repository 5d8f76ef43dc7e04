# OpenShift Data Foundation: github.com/red-hat-storage/ocs-operator, api/v1/status.go,
# pkg/util/status.go and internal/controller/storagecluster/reconcile.go.

# Installs pass through Error and Degraded while Ceph and NooBaa come up.
# A second StorageCluster is Ignored, and never reconciled.
- apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  lifecycle: true
  failed: >-
    isTrue('Degraded') || isTrue('VersionMismatch') || reasonOf('ReconcileComplete') == 'ReconcileFailed'
    || valueOr(status.phase, '') in ['Error', 'Ignored']
  grace:
    period: 10m
    since: "isTrue('Degraded') ? sinceOf('Degraded') : ''"
    unless: valueOr(status.phase, '') == 'Ignored'
  current: isTrue('Available') && !isTrue('Progressing') && valueOr(status.phase, 'Ready') == 'Ready'
  message: >-
    isTrue('Degraded') ? messageOf('Degraded')
    : isTrue('VersionMismatch') ? messageOf('VersionMismatch')
    : reasonOf('ReconcileComplete') == 'ReconcileFailed' ? messageOf('ReconcileComplete')
    : isTrue('Progressing') ? messageOf('Progressing')
    : valueOr(status.phase, 'Ready') != 'Ready' ? 'phase ' + status.phase : messageOf('Available')
