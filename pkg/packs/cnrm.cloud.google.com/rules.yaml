# Google Config Connector resources. From GoogleCloudPlatform/k8s-config-connector pkg/k8s/constants.go.

# Every error is retried. Ready is already False while Updating, so its time is not that of the error.
# DependencyNotReady is a wait: the dependency exists and has a verdict of its own.
- apiVersion: '*.cnrm.cloud.google.com/v1beta1'
  lifecycle: true
  failed: >-
    isFalse('Ready') && (reasonOf('Ready').endsWith('Failed') ||
    reasonOf('Ready') in ['DependencyNotFound', 'DependencyInvalid', 'ManagementConflict', 'Unmanaged'])
  grace: {period: 5m}
  current: isTrue('Ready')
  message: "reasonOf('Ready') == '' ? '' : reasonOf('Ready') + ': ' + messageOf('Ready')"
