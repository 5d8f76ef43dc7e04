# Crossplane stacks, the forerunner of packages. From the ClusterStackInstall type of Crossplane 0.x and example objects.
# Basis: examples

- &install
  apiVersion: stacks.crossplane.io/v1alpha1
  kind: ClusterStackInstall
  lifecycle: true
  variables:
  - {name: conditions, expression: "valueOr(status.conditionedStatus.conditions, [])"}
  failed: isFalse(variables.conditions, 'Synced')
  grace: {period: 3m, since: "sinceOf(variables.conditions, 'Synced')"}
  deadline: {after: 3h}
  current: isTrue(variables.conditions, 'Ready')
  message: >-
    isFalse(variables.conditions, 'Synced') ? 'not synced: ' + messageOf(variables.conditions, 'Synced')
    : isTrue(variables.conditions, 'Ready') ? 'ready' : 'not ready yet'
- {<<: *install, kind: StackInstall}
- {<<: *install, kind: Stack}
