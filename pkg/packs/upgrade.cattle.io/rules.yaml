# System Upgrade Controller: github.com/rancher/system-upgrade-controller at d357e23, pkg/upgrade.
# Basis: source

# Complete is also False during an upgrade and outside its window. Older releases lack it, and only list the nodes at work.
- apiVersion: upgrade.cattle.io/v1
  kind: Plan
  lifecycle: true
  variables:
  - name: errors
    expression: >-
      ['Validated', 'LatestResolved'].filter(t, isFalse(t)) + ['Complete'].filter(t, isFalse(t)
      && reasonOf(t).endsWith('Failed'))
  - {name: applying, expression: "valueOr(status.applying, [])"}
  - name: done
    expression: >-
      isTrue('LatestResolved') && size(variables.applying) == 0 && (isTrue('Complete')
      || !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Complete'))
  failed: size(variables.errors) > 0
  grace: {period: 2m}
  current: variables.done
  message: >-
    size(variables.errors) > 0
    ? [messageOf(variables.errors[0]), reasonOf(variables.errors[0]), 'failed'].filter(s, s != '')[0]
    : variables.done ? 'applied to all its nodes'
    : size(variables.applying) > 0 ? 'upgrading ' + variables.applying.join(', ')
    : [messageOf('Complete'), 'not applied yet'].filter(s, s != '')[0]
