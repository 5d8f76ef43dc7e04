# Google Config Connector resources. GoogleCloudPlatform/k8s-config-connector cdb85ecf: pkg/k8s/constants.go,
# pkg/controller/lifecyclehandler and config/crds, in which every kind has conditions.
# Basis: source

# Every error is retried, at most two minutes apart. Ready is already False while Updating, so its time is not that of
# the error, and a retry is Updating for as long as the call to Google takes.
# DependencyNotReady is a wait: the dependency exists and has a verdict of its own.
- apiVersion: '*.cnrm.cloud.google.com/v1beta1'
  lifecycle: true
  variables:
  - {name: reason, expression: "reasonOf('Ready')"}
  failed: >-
    isFalse('Ready') && (variables.reason.endsWith('Failed') ||
    variables.reason in ['DependencyNotFound', 'DependencyInvalid', 'ManagementConflict', 'Unmanaged'])
  grace: {period: 4m, retrying: "variables.reason in ['Creating', 'Updating']"}
  deadline: {after: 12h}
  current: isTrue('Ready')
  message: >-
    (variables.reason != '' ? variables.reason : isTrue('Ready') ? 'ready' : 'not ready') +
    (messageOf('Ready') != '' ? ': ' + messageOf('Ready') : '')
