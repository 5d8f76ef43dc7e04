# Pulumi Kubernetes Operator. pulumi/pulumi-kubernetes-operator: operator/api/pulumi/v1/stack_types.go and
# operator/internal/controller/pulumi.

# The operator retries a failed update itself, and sets Stalled when that has not helped. Stalled also covers
# a source that has no artifact yet.
- apiVersion: pulumi.com/v1
  kind: Stack
  lifecycle: true
  failed: isTrue('Stalled')
  grace:
    period: 2m
    since: sinceOf('Stalled')
    unless: reasonOf('Stalled') in ['SpecInvalid', 'UpdateFailed', 'PulumiVersionTooLow']
  current: isTrue('Ready') && !isTrue('Reconciling')
  message: "messageOf(isTrue('Stalled') ? 'Stalled' : isTrue('Reconciling') ? 'Reconciling' : 'Ready')"
