# Istio's in-cluster operator. istio/api: InstallStatus in operator/v1alpha1/operator.proto.

# The status is a protobuf enum, written by name or by number. An IstioOperator that only istioctl reads gets none.
- apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  lifecycle: true
  failed: string(valueOr(status.status, '')) in ['ERROR', '4', 'ACTION_REQUIRED']
  grace: {period: 5m}
  current: string(valueOr(status.status, '')) in ['HEALTHY', '3']
  message: >-
    string(status.status) + (valueOr(status.message, '') == '' ? '' : ': ' + status.message) +
    (string(status.status) == 'ERROR' ? ': see status.componentStatus' : '')
