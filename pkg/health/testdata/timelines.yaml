- apiVersion: example.com/v1
  kind: Graced
  suspended: {when: has(status.paused)}
  failed: status.state == 'error'
  current: status.state == 'ok'
  grace: {period: 10m, resetAfter: 5m, since: status.since, unless: has(status.fatal)}
- apiVersion: example.com/v1
  kind: Suppressed
  failed: status.errors > 0
  current: status.state == 'ok'
  suppress: {when: status.state != 'error', counter: status.count, settle: 3m}
  grace: {period: 10m}
  deadline: {after: 1h}
- apiVersion: example.com/v1
  kind: Timed
  lifecycle: true
  current: status.state == 'ok'
  deadline: {after: 1h, since: status.since}
- apiVersion: example.com/v1
  kind: Retried
  failed: status.state == 'error'
  current: status.state == 'ok'
  suppress:
    when: status.state != 'error'
    counter: status.count
    since: status.since
    settle: 1m
    hiddenRetry: {when: has(status.hidden), settle: 5m}
  grace: {period: 10m, retrying: status.state == 'retrying'}
  deadline: {after: 1h}
- apiVersion: example.com/v1
  kind: Expiring
  suspended: {when: has(status.paused), status: Current}
  current: status.state == 'ok'
  expires: status.until
  message: "'the state is ' + status.state"
