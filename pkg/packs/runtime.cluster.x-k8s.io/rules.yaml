# Cluster API runtime extensions: github.com/kubernetes-sigs/cluster-api v1.14.0, api/runtime/v1beta2 and
# core/reconcilers/extensionconfig.
# Basis: source

# Discovery fails until the extension's server is up.
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  lifecycle: true
  variables:
  - name: paused
    expression: >-
      'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {})
      || anyGeneration(isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused'))
  suspended: {when: variables.paused, status: Keep}
  failed: isFalse('Discovered')
  grace: {period: 3m, since: "sinceOf('Discovered')"}
  deadline: {after: 1h}
  current: isTrue('Discovered')
  message: >-
    isTrue('Discovered') ? 'handlers discovered: ' + string(size(valueOr(status.handlers, [])))
    : messageOf('Discovered') != '' ? messageOf('Discovered')
    : isFalse('Discovered') ? 'discovery failed' : 'waiting for discovery'
