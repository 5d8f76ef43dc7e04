# Tekton Triggers: github.com/tektoncd/triggers at 088902973, pkg/apis/triggers/v1beta1/event_listener_types.go and
# pkg/reconciler/eventlistener.
# Basis: source

# The conditions of its Deployment are copied in. Ready is True before that has any, and always for a listener that runs as
# a custom resource. Service and Deployment start as False without a message. What was copied stays when a listener
# changes from the one form to the other. The status has no generation, so a missed deadline may be that of an earlier spec.
- apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  lifecycle: true
  variables:
  - {name: custom, expression: "valueOr(spec.resources.customResource, null) != null"}
  - {name: rolledOut, expression: "reasonOf('Progressing') == 'NewReplicaSetAvailable'"}
  - name: errors
    expression: >-
      variables.custom ? ['ConfigurationsReady'].filter(t, isFalse(t)) :
      ['Service', 'Deployment', 'Progressing'].filter(t, isFalse(t) && messageOf(t) != '') +
      ['ReplicaFailure'].filter(t, isTrue(t)) + ['Available'].filter(t, isFalse(t) && variables.rolledOut)
  - name: serving
    expression: >-
      variables.custom ? reasonOf('ConfigurationsReady') == '' || isTrue('ConfigurationsReady')
      : isTrue('Available') && (variables.rolledOut || reasonOf('Progressing') == '')
  failed: size(variables.errors) > 0
  grace:
    period: 5m
    since: "size(variables.errors) > 0 ? sinceOf(variables.errors[0]) : ''"
    unless: reasonOf('Progressing') == 'ProgressDeadlineExceeded' && valueOr(metadata.generation, 1) == 1
  deadline: {after: 3h}
  current: isTrue('Ready') && variables.serving
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Fail}
  message: >-
    size(variables.errors) > 0
    ? [messageOf(variables.errors[0]), reasonOf(variables.errors[0]), 'failed'].filter(s, s != '')[0]
    : isFalse('Available') ? [messageOf('Available'), reasonOf('Available'), 'not available'].filter(s, s != '')[0]
    : isTrue('Ready') && variables.serving ? 'ready'
    : 'not ready yet'
