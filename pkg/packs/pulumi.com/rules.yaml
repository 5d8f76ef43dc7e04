# Pulumi Kubernetes Operator: github.com/pulumi/pulumi-kubernetes-operator at 475dbc6c (after 2.9.0),
# operator/api/pulumi/v1/stack_types.go and operator/internal/controller/pulumi/stack_controller.go.
# Basis: source

# The operator retries a failed update itself, and sets Stalled after the third failure. Stalled also covers
# a source that has no artifact yet.
# Audit old-error: marking a Stack ready or reconciling removes Stalled
- apiVersion: pulumi.com/v1
  kind: Stack
  lifecycle: true
  variables:
  - {name: condition, expression: "isTrue('Stalled') ? 'Stalled' : isTrue('Reconciling') ? 'Reconciling' : 'Ready'"}
  failed: isTrue('Stalled')
  grace:
    period: 2m
    since: sinceOf('Stalled')
    unless: reasonOf('Stalled') in ['SpecInvalid', 'UpdateFailed', 'PulumiVersionTooLow']
  deadline: {after: 12h}
  current: isTrue('Ready') && !isTrue('Reconciling')
  message: >-
    [messageOf(variables.condition), reasonOf(variables.condition),
    isTrue(variables.condition) ? variables.condition : 'not processed yet'].filter(s, s != '')[0]
