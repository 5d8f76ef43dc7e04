# Vault Secrets Operator: github.com/hashicorp/vault-secrets-operator at 9b840a5a, api/v1beta1 and controllers.
# Basis: source
#
# Errors are retried, as while Vault is sealed. Older releases write no conditions.

- &valid
  apiVersion: secrets.hashicorp.com/v1beta1
  kind: VaultAuth
  lifecycle: true
  variables:
  # Only the conditions carry a generation.
  - {name: stale, expression: "anyGeneration(isTrue('Healthy') || isFalse('Healthy')) && !isTrue('Healthy') && !isFalse('Healthy')"}
  inProgress: variables.stale
  failed: "!valueOr(status.valid, true)"
  grace: {period: 2m}
  deadline: {after: 1h}
  current: valueOr(status.valid, false)
  message: >-
    variables.stale ? 'this generation is not validated yet' : valueOr(status.valid, false) ? 'valid'
    : [valueOr(status.error, ''), messageOf('ResourceValidation'), valueOr(status.valid, true) ? 'not validated yet'
    : 'not valid'].filter(s, s != '')[0]
- {<<: *valid, kind: VaultConnection}
- {<<: *valid, kind: SecretTransformation}

# Without conditions, lastGeneration is written only on success. SecretSynced can outlast the failure, so Healthy decides.
# Audit old-error: a sync that succeeds sets Healthy to True and empties error, and lastGeneration is written on failure too
- &synced
  apiVersion: secrets.hashicorp.com/v1beta1
  kind: VaultStaticSecret
  lifecycle: true
  variables:
  - {name: seen, expression: "valueOr(status.lastGeneration, 0) >= valueOr(metadata.generation, 1)"}
  - {name: failing, expression: "isFalse('Healthy') || valueOr(status.error, '') != ''"}
  failed: variables.failing
  grace: {period: 3m, since: sinceOf('Healthy')}
  deadline: {after: 1h}
  current: variables.seen
  causes:
  - {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuth, refs: spec.vaultAuthRef, when: "valueOr(spec.vaultAuthRef, '/').matches('^[^/]+$')"}
  message: >-
    variables.failing ? [isFalse('SecretSynced') ? messageOf('SecretSynced')
    : '', valueOr(status.error, ''), 'the sync failed'].filter(s, s != '')[0]
    : variables.seen ? 'synced'
    : 'this generation is not synced yet'
- {<<: *synced, kind: VaultDynamicSecret}
- <<: *synced
  kind: VaultPKISecret
  expires: "valueOr(status.expiration, 0) > 0 ? string(timestamp(status.expiration)) : ''"
