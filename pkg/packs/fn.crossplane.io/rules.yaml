# The inputs of composition functions, which are written inside a Composition. No controller reports on one, so it would
# wait for ever under the *.crossplane.io rule.
# Basis: examples

- apiVersion: '*.fn.crossplane.io/v1beta1'
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
