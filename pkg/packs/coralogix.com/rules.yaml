# Coralogix operator. coralogix/coralogix-operator bfe83a80: config/crd, and the shared reconciler and condition helpers
# in internal.
# Basis: source

# Every kind reports RemoteSynced, which is False only after an error. A deserialization error is not retried.
- apiVersion: coralogix.com/v1alpha1
  lifecycle: true
  failed: isFalse('RemoteSynced')
  grace:
    period: 3m
    since: sinceOf('RemoteSynced')
    unless: reasonOf('RemoteSynced') == 'DeserializationError'
  deadline: {after: 1h}
  current: isTrue('RemoteSynced')
  message: >-
    isFalse('RemoteSynced') ? reasonOf('RemoteSynced') + ': ' + messageOf('RemoteSynced')
    : isTrue('RemoteSynced') ? 'synced' : 'not synced at this generation'
