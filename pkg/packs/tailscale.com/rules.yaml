# Tailscale's operator: github.com/tailscale/tailscale at de9ec7ee2, k8s-operator and cmd/k8s-operator.
# Basis: source

# Each kind has its own name for Ready. That is False from the start, so its time does not mark a failure.
- &ready
  apiVersion: tailscale.com/v1alpha1
  kind: Connector
  lifecycle: true
  variables:
  - {name: ready, expression: "kind == 'DNSConfig' ? 'NameserverReady' : kind + 'Ready'"}
  failed: isFalse(variables.ready) && reasonOf(variables.ready).matches('Failed|Invalid|Unavailable')
  grace: {period: 2m}
  current: isTrue(variables.ready)
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    isTrue(variables.ready) ? 'ready'
    : [messageOf(variables.ready), reasonOf(variables.ready), 'the operator has not reported on this generation'].filter(s,
    s != '')[0]
- {<<: *ready, kind: ProxyGroup}
- {<<: *ready, kind: Recorder}
- {<<: *ready, kind: DNSConfig, causes: []}
- {<<: *ready, kind: Tailnet, causes: []}
- {<<: *ready, kind: ProxyClass, causes: []}
