# MariaDB operator: github.com/mariadb-operator/mariadb-operator at 8970edf8 (after 26.6.0), pkg/condition/ready.go and
# complete.go, and the condition reasons in api/v1alpha1.
# Basis: source

# Suspending overwrites Ready, so nothing shows that the server works, and a cordoned one takes no connections. Ready
# stays True beside a pending update, which is a wait unless the update strategy leaves restarts to the user.
# Long work, such as a restore or an update, has a False condition of its own, and makes Ready's time older than an error.
- &server
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  lifecycle: true
  variables: &ready
  - {name: reason, expression: reasonOf('Ready')}
  suspended: {when: "variables.reason in ['Suspended', 'Cordoned']", status: InProgress}
  failed: isFalse('Ready') && (variables.reason == 'Failed' || variables.reason.endsWith('Error'))
  grace:
    period: 5m
    since: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') != 'Ready' && valueOr(c.status, '') == 'False') ? '' : sinceOf('Ready')
  current: >-
    isTrue('Ready') && variables.reason != 'Initializing' &&
    (variables.reason != 'PendingUpdate' || valueOr(spec.updateStrategy.type, '') in ['OnDelete', 'Never'])
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: &message "messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready'"
- {<<: *server, kind: MaxScale}

# These report an error for as long as their server is starting, hence the longer grace. A failed connection check
# has the reason Healthy.
- &client
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Database
  lifecycle: true
  variables: *ready
  failed: isFalse('Ready') && variables.reason in ['Failed', 'ConnectionFailed', 'Healthy']
  grace: {period: 10m, since: sinceOf('Ready')}
  current: isTrue('Ready')
  causes:
  - &mariadb {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, refs: "valueOr(spec.mariaDbRef, '')"}
  message: *message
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
  variables:
  - {name: reason, expression: reasonOf('Complete')}
  # A PhysicalBackup keeps its own schedule, and has no CronJob.
  - name: runFailed
    expression: >-
      variables.reason == 'CronJobScheduled' && messageOf('Complete') == 'Failed' || variables.reason == 'JobFailed' && has(spec.schedule)
  # A run from before the last edit must not fail the release that mends it. Only managedFields dates an edit.
  - name: editedSince
    expression: >-
      valueOr(metadata.generation, 1) > 1 && sinceOf('Complete') != '' && valueOr(metadata.managedFields, []).exists(m,
      'f:spec' in valueOr(m.fieldsV1, {}) && valueOr(m.time, '') > sinceOf('Complete'))
  suspended: {when: "valueOr(spec.schedule.suspend, false) && variables.reason != ''", status: Current}
  failed: "variables.runFailed ? !variables.editedSince : variables.reason.endsWith('Failed') || messageOf('Complete') == 'Failed'"
  grace:
    period: 10m
    # Complete is False for as long as a schedule waits for its first run.
    since: "has(spec.schedule) ? '' : sinceOf('Complete')"
    unless: "!(variables.reason in ['Failed', 'SnapshotFailed'])"
  current: isTrue('Complete') || messageOf('Complete') == 'Scheduled' || variables.runFailed
  causes: &causes
  - *mariadb
  - {apiVersion: batch/v1, kind: Job, owned: true}
  message: >-
    variables.runFailed && variables.editedSince ? 'the last run failed, and the spec has changed since'
    : variables.reason == '' ? 'not started' : variables.reason + ': ' + messageOf('Complete')
- {<<: *job, kind: PhysicalBackup}
- {<<: *job, kind: SqlJob}

- apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  lifecycle: true
  variables:
  - {name: reason, expression: reasonOf('Complete')}
  failed: variables.reason in ['Failed', 'JobFailed']
  grace: {period: 10m, since: sinceOf('Complete'), unless: "variables.reason == 'JobFailed'"}
  current: isTrue('Complete')
  causes: *causes
  message: "variables.reason == '' ? 'not started' : variables.reason + ': ' + messageOf('Complete')"
