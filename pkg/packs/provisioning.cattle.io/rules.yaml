# Rancher: github.com/rancher/rancher at 59bd052e44, pkg/controllers/provisioningv2 and pkg/controllers/capr/planner.
# Basis: source

# A wait is Unknown, and an error False. status.ready never goes back to false, so the conditions decide. Ready stays True
# during an update. observedGeneration is written only by a pass that succeeds.
# Audit lasts: an imported or custom cluster waits for someone to register it or its nodes
- &cluster
  apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - name: stale
    expression: valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  - name: unmet
    expression: >-
      ['Provisioned', 'Updated', 'Ready'].filter(t, !isTrue(t)
      && valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == t))
  - name: errors
    expression: >-
      ['Created', 'RKECluster', 'Provisioned', 'Updated', 'Ready'].filter(t, isFalse(t)
      && reasonOf(t) in ['Error', 'Disconnected'])
  failed: size(variables.errors) > 0
  # A condition's lastUpdateTime moves with its message, so an error is at least that old.
  grace:
    period: 10m
    since: >-
      size(variables.errors) == 0 ? ''
      : status.conditions.filter(c, valueOr(c.type, '') == variables.errors[0]).map(c, valueOr(c.lastUpdateTime, ''))[0]
  current: isTrue('Ready') && size(variables.unmet) == 0 && !variables.stale
  message: >-
    ((variables.errors + variables.unmet).map(t, [messageOf(t), reasonOf(t), 'waiting to be ' +
    t.lowerAscii()].filter(s, s != '')[0]) + [isTrue('Ready') && !variables.stale ? 'ready'
    : 'Rancher has not reported on this generation'])[0]

# Rancher makes the machines of this one itself.
- <<: *cluster
  match: size(valueOr(spec.rkeConfig.machinePools, [])) > 0
  deadline: {after: 12h}
