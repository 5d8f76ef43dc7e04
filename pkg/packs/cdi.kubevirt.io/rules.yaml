# KubeVirt's Containerized Data Importer. From kubevirt/containerized-data-importer-api pkg/apis/core/v1beta1/types.go and
# kubevirt/containerized-data-importer pkg/controller.

# A failing import keeps its phase while the pod restarts, and shows only in the Running condition.
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  lifecycle: true
  # A multi-stage import waits here for its next checkpoint.
  suspended: {when: "valueOr(status.phase, '') == 'Paused'", status: InProgress}
  failed: >-
    valueOr(status.phase, '') == 'Failed' || reasonOf('Bound') in ['ClaimLost', 'ErrClaimNotValid'] ||
    valueOr(status.phase, '') != 'Succeeded' && isFalse('Running') &&
    reasonOf('Running') in ['Error', 'CrashLoopBackOff', 'OOMKilled', 'ImagePullFailed', 'Unschedulable']
  grace:
    period: 5m
    unless: valueOr(status.phase, '') == 'Failed'
  # The last two are not filled until a machine uses them, so waiting would block that machine for ever.
  current: valueOr(status.phase, '') in ['Succeeded', 'WaitForFirstConsumer', 'PendingPopulation']
  message: >-
    [valueOr(status.phase, ''), valueOr(status.progress, ''), isTrue('Bound') ? '' : messageOf('Bound'), messageOf('Running')]
    .filter(s, !(s in ['', 'N/A'])).join(': ')

# A missing source is a wait: a DataImportCron may be about to import it.
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataSource
  lifecycle: true
  failed: isFalse('Ready') && reasonOf('Ready') == 'Failed'
  current: isTrue('Ready')
  message: messageOf('Ready')

- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataImportCron
  lifecycle: true
  failed: isFalse('Progressing') && reasonOf('Progressing') == 'Failed'
  grace: {period: 5m}
  current: isTrue('UpToDate')
  message: "[messageOf('UpToDate'), messageOf('Progressing')].filter(s, s != '').join('; ')"

# Rests on the Available, Progressing and Degraded convention that KubeVirt's operators share.
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: CDI
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Error' || isTrue('Degraded') && !isTrue('Progressing')
  grace: {period: 5m}
  current: valueOr(status.phase, '') == 'Deployed' && isTrue('Available') && !isTrue('Progressing')
  message: "[valueOr(status.phase, ''), messageOf('Degraded')].filter(s, s != '').join(': ')"
