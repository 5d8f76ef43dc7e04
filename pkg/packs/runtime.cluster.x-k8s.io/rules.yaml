# Cluster API runtime extensions. From kubernetes-sigs/cluster-api api/runtime/v1beta2.

# Discovery fails until the extension's server is up.
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  lifecycle: true
  failed: isFalse('Discovered')
  grace: {period: 3m, since: "sinceOf('Discovered')"}
  current: isTrue('Discovered')
  message: messageOf('Discovered')
