# MariaDB operator: github.com/mariadb-operator/mariadb-operator, pkg/condition/ready.go and complete.go, the condition
# reasons in api/v1alpha1, and the physical backup controllers in internal/controller.

# Suspending overwrites Ready, so nothing shows that the server works. Ready stays True beside a pending update, which
# is a wait unless the update strategy leaves restarts to the user.
- &server
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  lifecycle: true
  suspended: {when: "reasonOf('Ready') == 'Suspended'", status: InProgress}
  failed: isFalse('Ready') && (reasonOf('Ready') == 'Failed' || reasonOf('Ready').endsWith('Error'))
  grace: {period: 5m}
  current: >-
    isTrue('Ready') && reasonOf('Ready') != 'Initializing' &&
    (reasonOf('Ready') != 'PendingUpdate' || valueOr(spec.updateStrategy.type, '') in ['OnDelete', 'Never'])
  message: messageOf('Ready')
- {<<: *server, kind: MaxScale}

# These report an error for as long as their server is starting, hence the longer grace. A failed connection check
# has the reason Healthy.
- &client
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Database
  lifecycle: true
  failed: isFalse('Ready') && reasonOf('Ready') in ['Failed', 'ConnectionFailed', 'Healthy']
  grace: {period: 10m}
  current: isTrue('Ready')
  message: messageOf('Ready')
- {<<: *client, kind: User}
- {<<: *client, kind: Grant}
- {<<: *client, kind: Connection}

# Complete is True for a failed Job too. A failed scheduled run shares the reason CronJobScheduled with a schedule
# that awaits its first success, and only the message tells them apart. The latter is Current, as a CronJob is: its
# first run may be days away.
- &job
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Backup
  lifecycle: true
  suspended: {when: "valueOr(spec.schedule.suspend, false) && reasonOf('Complete') != ''", status: Current}
  failed: reasonOf('Complete').endsWith('Failed') || messageOf('Complete') == 'Failed'
  grace: {period: 10m, unless: "!(reasonOf('Complete') in ['Failed', 'SnapshotFailed'])"}
  current: isTrue('Complete') || messageOf('Complete') == 'Scheduled'
  message: &jobMessage "reasonOf('Complete') == '' ? '' : reasonOf('Complete') + ': ' + messageOf('Complete')"
- {<<: *job, kind: PhysicalBackup}
- {<<: *job, kind: SqlJob}

- apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  lifecycle: true
  failed: reasonOf('Complete') in ['Failed', 'JobFailed']
  grace: {period: 10m, unless: "reasonOf('Complete') == 'JobFailed'"}
  current: isTrue('Complete')
  message: *jobMessage
