# MariaDB operator: github.com/mariadb-operator/mariadb-operator at 8970edf8 (after 26.6.0), pkg/condition/ready.go and
# complete.go, and the condition reasons in api/v1alpha1.
# Basis: source

# Suspending overwrites Ready, so nothing shows that the server works, and a cordoned one takes no connections. Ready
# stays True beside a pending update, which is a wait unless the update strategy leaves restarts to the user.
# Long work, such as a restore or an update, has a False condition of its own, and makes Ready's time older than an error.
# Audit undated: an error during long work, such as a restore, has no time of its own
- &server
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  lifecycle: true
  variables:
  - &reason {name: reason, expression: reasonOf('Ready')}
  # status.replicas counts the ready Pods, and is all that shows an edit.
  - {name: ready, expression: "valueOr(status.replicas, 0)"}
  - {name: scaling, expression: "variables.ready > 0 && variables.ready != valueOr(spec.replicas, variables.ready)"}
  # A count of zero is left out, so its absence is trusted only in a status that names a primary.
  - name: down
    expression: >-
      variables.reason == 'StatefulSetNotReady' && variables.ready == 0 &&
      valueOr(status.currentPrimary, valueOr(status.primaryServer, '')) != ''
  - {name: times, expression: "valueOr(status.conditions, []).map(c, valueOr(c.lastTransitionTime, ''))"}
  suspended: {when: "variables.reason in ['Suspended', 'Cordoned'] || valueOr(spec.replicas, 1) == 0", status: InProgress}
  failed: isFalse('Ready') && (variables.reason == 'Failed' || variables.reason.endsWith('Error') || variables.down)
  grace:
    period: 10m
    since: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') != 'Ready' && valueOr(c.status, '') == 'False') ? ''
      : variables.times.filter(a, variables.times.all(b, b <= a))[0]
  deadline: {after: 12h}
  current: >-
    isTrue('Ready') && variables.reason != 'Initializing' && !variables.scaling &&
    (variables.reason != 'PendingUpdate' || valueOr(spec.updateStrategy.type, '') in ['OnDelete', 'Never'])
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    (messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready') +
    (variables.scaling ? ': ' + string(variables.ready) + ' of ' + string(spec.replicas) + ' replicas ready' : '')
- {<<: *server, kind: MaxScale}

# These report an error for as long as their server is starting. A failed connection check
# has the reason Healthy.
- &client
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Database
  lifecycle: true
  variables: [*reason]
  failed: isFalse('Ready') && variables.reason in ['Failed', 'ConnectionFailed', 'Healthy']
  grace: {period: 10m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  causes:
  - &mariadb {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, refs: "valueOr(spec.mariaDbRef, '')"}
  message: "messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready'"
- {<<: *client, kind: User}
- {<<: *client, kind: Grant}
- {<<: *client, kind: Connection}

# Complete is True for a failed Job too. A failed scheduled run shares the reason CronJobScheduled with a schedule
# that awaits its first success, and only the message tells them apart. The latter is Current, as a CronJob is: its
# first run may be days away.
# Audit lasts: a backup or a script takes as long as its data needs
# Audit undated: with a schedule, Complete is False from before the error
# Audit old-error: Complete is True for a failed Job too, and the next run rewrites it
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

# Audit lasts: a restore takes as long as its data needs
# Audit old-error: Complete is True for a failed Job too, which is final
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
