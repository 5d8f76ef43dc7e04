# AWS Controllers for Kubernetes, every service. From aws-controllers-k8s/runtime apis/core/v1alpha1/conditions.go and
# pkg/runtime/reconciler.go.

# Older controllers write no Ready, which is derived from these conditions anyway.
# No generation is recorded, so just after a change the verdict is still that of the previous spec.
- apiVersion: '*.services.k8s.aws/v1alpha1'
  lifecycle: true
  failed: isTrue('ACK.Terminal') || isTrue('ACK.Recoverable')
  grace:
    period: 5m
    unless: isTrue('ACK.Terminal')
  current: (isTrue('ACK.ResourceSynced') || isTrue('Ready')) && !isFalse('ACK.ResourceSynced') && !isFalse('Ready')
  message: >-
    isTrue('ACK.Terminal') ? messageOf('ACK.Terminal')
    : isTrue('ACK.Recoverable') ? messageOf('ACK.Recoverable')
    : size(valueOr(status.conditions, [])) == 0 ? 'not synced yet'
    : [messageOf('ACK.ResourceSynced'), reasonOf('ACK.ResourceSynced')].filter(s, s != '').join(': ')
