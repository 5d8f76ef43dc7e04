# Every rule key and macro of this release.
- apiVersion: example.com/v1
  kind: Widget
  lifecycle: true
  ignoreObservedGeneration: true
  suspended: {when: 'valueOr(spec.paused, false)', status: Current}
  inProgress: isTrue('Reconciling')
  failed: valueOr(status.errors, 0) > 0
  current: isTrue(status.conditions, 'Ready') && !isFalse('Synced')
  suppress: {when: status.healed, counter: status.errors, settle: 5m}
  grace: {period: 10m, since: sinceOf('Ready'), unless: reasonOf('Ready') == 'Invalid', resetAfter: 30m}
  deadline: {after: 1h, since: status.startedAt}
  message: messageOf('Ready')
- apiVersion: example.com/v1
  kind: Widget
  match: has(metadata.labels)
  current: status.absent
- apiVersion: '*.example.com/v1'
  current: 'true'
