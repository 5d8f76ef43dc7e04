# Crossplane stacks, the forerunner of packages. From the ClusterStackInstall type of Crossplane 0.x and example objects.

- &install
  apiVersion: stacks.crossplane.io/v1alpha1
  kind: ClusterStackInstall
  lifecycle: true
  failed: isFalse(status.conditionedStatus.conditions, 'Synced')
  grace: {period: 5m}
  current: isTrue(status.conditionedStatus.conditions, 'Ready')
  message: >-
    isFalse(status.conditionedStatus.conditions, 'Synced') ? messageOf(status.conditionedStatus.conditions, 'Synced')
    : reasonOf(status.conditionedStatus.conditions, 'Ready')
- {<<: *install, kind: StackInstall}
- {<<: *install, kind: Stack}
