# System Upgrade Controller: github.com/rancher/system-upgrade-controller at d357e23, pkg/upgrade.
# Basis: source

# Complete is also False during an upgrade and outside its window. Older releases lack it, and only list the nodes at work.
- apiVersion: upgrade.cattle.io/v1
  kind: Plan
  lifecycle: true
  variables:
  # The status has no generation, but repeats the version, with a dash for each plus.
  - {name: version, expression: "valueOr(spec.version, '').replace('+', '-')"}
  - {name: stale, expression: "variables.version != '' && valueOr(status.latestVersion, variables.version) != variables.version"}
  - name: errors
    expression: >-
      ['Validated', 'LatestResolved'].filter(t, isFalse(t)) + ['Complete'].filter(t, isFalse(t)
      && reasonOf(t).endsWith('Failed') && !variables.stale)
  - {name: applying, expression: "valueOr(status.applying, [])"}
  - name: done
    expression: >-
      isTrue('LatestResolved') && !variables.stale && size(variables.applying) == 0 && (isTrue('Complete')
      || !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Complete'))
  suspended: {when: "isFalse('Complete') && reasonOf('Complete') == 'Waiting'", status: InProgress}
  failed: size(variables.errors) > 0
  grace:
    period: 2m
    since: >-
      size(variables.errors) == 0 ? ''
      : status.conditions.filter(c, valueOr(c.type, '') == variables.errors[0]).map(c, valueOr(c.lastUpdateTime, ''))[0]
  # Nodes are often drained and upgraded one at a time.
  deadline: {after: 24h}
  current: variables.done
  message: >-
    size(variables.errors) > 0
    ? [messageOf(variables.errors[0]), reasonOf(variables.errors[0]), 'failed'].filter(s, s != '')[0]
    : variables.stale ? 'the controller has not seen version ' + spec.version
    : variables.done ? 'applied to all its nodes'
    : size(variables.applying) > 0 ? 'upgrading ' + variables.applying.join(', ')
    : [messageOf('Complete'), 'not applied yet'].filter(s, s != '')[0]
