# The external secret stores of Crossplane 1: StoreConfig, and a plugin's VaultConfig. No controller reports on them, so
# they would wait for ever under the *.crossplane.io rule.
# Basis: examples

- apiVersion: secrets.crossplane.io/v1alpha1
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
