# OpenShift Data Foundation: github.com/red-hat-storage/ocs-operator at ab00543dc, api/v1, pkg/util/status.go and
# internal/controller/storagecluster/reconcile.go.
# Basis: source

# Installs pass through Error and Degraded while Ceph and NooBaa come up.
# A second StorageCluster is Ignored, and never reconciled.
# Audit undated: a spec that fails validation sets the phase Error and no condition, so that has no time
# Audit old-error: the reconcile that sets the phase Ready also resets Degraded, ReconcileComplete and VersionMismatch
- apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - name: failing
    expression: >-
      isTrue('Degraded') ? 'Degraded' : isTrue('VersionMismatch') ? 'VersionMismatch'
      : reasonOf('ReconcileComplete') == 'ReconcileFailed' ? 'ReconcileComplete' : ''
  failed: variables.failing != '' || variables.phase in ['Error', 'Ignored']
  grace: {period: 10m, since: sinceOf(variables.failing), unless: "variables.phase == 'Ignored'"}
  deadline: {after: 12h}
  current: isTrue('Available') && !isTrue('Progressing') && variables.phase in ['', 'Ready']
  causes:
  - {apiVersion: ceph.rook.io/v1, kind: CephCluster, owned: true}
  message: >-
    [messageOf(variables.failing), isTrue('Progressing') ? messageOf('Progressing') : '',
    variables.phase in ['', 'Ready'] ? messageOf('Available') : '',
    variables.phase != '' ? 'phase ' + variables.phase : 'no phase yet'].filter(s, s != '')[0]
