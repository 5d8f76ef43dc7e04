# Istio's in-cluster operator. istio/api: InstallStatus in operator/v1alpha1/operator.proto.

# The status is a protobuf enum, so both its name and its number are read. ACTION_REQUIRED, from later releases, is
# known here by name only. An IstioOperator that no operator watches gets no status, and waits.
- apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  lifecycle: true
  failed: string(valueOr(status.status, '')) in ['ERROR', '4', 'ACTION_REQUIRED']
  grace: {period: 5m}
  current: string(valueOr(status.status, '')) in ['HEALTHY', '3']
  message: >-
    string(status.status) + (valueOr(status.message, '') == '' ? '' : ': ' + status.message) +
    (string(status.status) == 'ERROR' ? ': see status.componentStatus' : '')
