# Tailscale's operator: github.com/tailscale/tailscale at de9ec7ee2, k8s-operator and cmd/k8s-operator.
# Basis: source

# Each kind has its own name for Ready. That is False from the start, so its time does not mark a failure.
# True says only that the workload was applied. A device is listed once its Pod has logged in, and stays when it is gone.
- &ready
  apiVersion: tailscale.com/v1alpha1
  kind: Connector
  lifecycle: true
  variables:
  - {name: ready, expression: "kind == 'DNSConfig' ? 'NameserverReady' : kind + 'Ready'"}
  # Older releases give a Connector's one device as a hostname.
  - name: devices
    expression: "size(valueOr(status.devices, [])) > 0 ? size(status.devices) : valueOr(status.hostname, '') != '' ? 1 : 0"
  - {name: joining, expression: "kind in ['Connector', 'Recorder'] && variables.devices < valueOr(spec.replicas, 1)"}
  failed: isFalse(variables.ready) && reasonOf(variables.ready).matches('Failed|Invalid|Unavailable')
  grace: {period: 2m}
  deadline: {after: 3h}
  current: isTrue(variables.ready) && !variables.joining
  causes:
  - apiVersion: apps/v1
    kind: StatefulSet
    selector: "{'tailscale.com/parent-resource-type': kind.lowerAscii(), 'tailscale.com/parent-resource': metadata.name}"
    effect: Hold
  message: >-
    isTrue(variables.ready) ? (variables.joining ? 'waiting for its Pods to join the tailnet' : 'ready')
    : [messageOf(variables.ready), reasonOf(variables.ready), 'the operator has not reported on this generation'].filter(s,
    s != '')[0]
- {<<: *ready, kind: ProxyGroup, causes: [&owned {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}]}
- {<<: *ready, kind: Recorder, causes: [*owned]}
- {<<: *ready, kind: DNSConfig, causes: [{<<: *owned, kind: Deployment}]}
- {<<: *ready, kind: Tailnet, causes: []}
- {<<: *ready, kind: ProxyClass, causes: []}
