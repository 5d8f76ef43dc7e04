# Cluster API runtime extensions: github.com/kubernetes-sigs/cluster-api v1.14.0, api/runtime/v1beta2 and
# core/reconcilers/extensionconfig.
# Basis: source

# Discovery fails until the extension's server is up.
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  lifecycle: true
  failed: isFalse('Discovered')
  grace: {period: 3m, since: "sinceOf('Discovered')"}
  current: isTrue('Discovered')
  message: >-
    isTrue('Discovered') ? 'handlers discovered: ' + string(size(valueOr(status.handlers, [])))
    : messageOf('Discovered') != '' ? messageOf('Discovered')
    : isFalse('Discovered') ? 'discovery failed' : 'waiting for discovery'
