# Istio's in-cluster operator, which Istio 1.24 removed. istio/api 970626b3: InstallStatus in operator/v1alpha1/operator.proto.
# Basis: source

- apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  lifecycle: true
  variables:
  # The status is a protobuf enum, written as a name or as its number. It has no time.
  - name: state
    expression: >-
      type(valueOr(status.status, 0)) == string ? status.status
      : ['NONE', 'UPDATING', 'RECONCILING', 'HEALTHY', 'ERROR', 'ACTION_REQUIRED'][?int(valueOr(status.status, 0))].orValue('unknown')
  # istioctl keeps what it installed in an object that no operator reconciles.
  - name: record
    expression: >-
      variables.state == 'NONE' && (valueOr(metadata.name, '').startsWith('installed-state') ||
      valueOr(metadata.annotations['install.istio.io/ignoreReconcile'], '') == 'true')
  failed: variables.state in ['ERROR', 'ACTION_REQUIRED']
  grace: {period: 4m}
  deadline: {after: 3h}
  current: variables.state == 'HEALTHY' || variables.record
  message: >-
    variables.record ? 'configuration only: no operator reconciles it'
    : variables.state + (valueOr(status.message, '') == '' ? '' : ': ' + status.message) +
      (variables.state == 'ERROR' ? ': see status.componentStatus' : '')
