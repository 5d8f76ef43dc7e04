# trust-manager: github.com/cert-manager/trust-manager at fc1b53d, pkg/bundle.
# Basis: source

# A source is often a Secret that cert-manager has yet to issue.
- apiVersion: trust.cert-manager.io/v1alpha1
  kind: Bundle
  lifecycle: true
  failed: isFalse('Synced')
  grace: {period: 3m, since: sinceOf('Synced'), unless: "reasonOf('Synced') == 'SecretTargetsDisabled'"}
  deadline: {after: 1h}
  current: isTrue('Synced')
  message: >-
    [messageOf('Synced'), reasonOf('Synced'), isTrue('Synced') ? 'synced' : 'not synced yet'].filter(s, s != '')[0]
