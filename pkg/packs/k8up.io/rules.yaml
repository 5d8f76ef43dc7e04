# K8up: github.com/k8up-io/k8up at 80a2ae8c, api/v1/status.go and the controllers in operator.
# Basis: source

# Completed is True for a failure too: its reason tells. Ready only says that the Job was made.
# Audit lasts: a run may take days
- &run
  apiVersion: k8up.io/v1
  kind: Backup
  lifecycle: true
  variables:
  - {name: lost, expression: "isTrue('Completed') && reasonOf('Completed') != 'Succeeded'"}
  - name: errors
    expression: >-
      (variables.lost ? ['Completed'] : []) + ['PreBackupPodReady', 'Ready'].filter(t, reasonOf(t).endsWith('Failed')
      && (t != 'Ready' || !isTrue('Completed')))
  failed: size(variables.errors) > 0
  grace: {period: 2m, since: "sinceOf(variables.errors[0])", unless: variables.lost}
  current: isTrue('Completed') && !variables.lost
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true}
  message: >-
    size(variables.errors) > 0
    ? [messageOf(variables.errors[0]), reasonOf(variables.errors[0]), 'failed'].filter(s, s != '')[0]
    : isTrue('Completed') ? 'succeeded'
    : isTrue('Progressing') ? 'running'
    : 'not started yet'
- {<<: *run, kind: Restore}
- {<<: *run, kind: Check}
- {<<: *run, kind: Prune}
- {<<: *run, kind: Archive}

# It says nothing of the runs that it starts.
- apiVersion: k8up.io/v1
  kind: Schedule
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 30s, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: >-
    isTrue('Ready') ? 'scheduled'
    : [messageOf('Ready'), reasonOf('Ready'), 'not scheduled yet'].filter(s, s != '')[0]
