# Knative Serving: github.com/knative/serving at 98e5ef90aa (after v1.23.0), its CRDs, the lifecycle files of
# pkg/apis/serving/{v1,v1beta1} and pkg/reconciler/revision.
# Basis: source

# Every kind has Ready, which is Unknown during normal work and False on an error. An error can clear, as when
# a node is added for an unschedulable pod. Scaling to zero leaves Ready alone, and so does losing Pods that show no error.
- apiVersion: serving.knative.dev/v1
  lifecycle: true
  variables:
  # Only a Revision has these counts.
  - {name: noPods, expression: "valueOr(status.desiredReplicas, 0) > 0 && valueOr(status.actualReplicas, 1) == 0"}
  failed: isFalse('Ready')
  grace:
    period: 2m
    since: sinceOf('Ready')
    unless: reasonOf('Ready') == 'ProgressDeadlineExceeded'
  deadline: {after: 3h}
  current: isTrue('Ready') && !variables.noPods
  # A Service or Configuration leads to its newest Revision, and that to its Deployment.
  causes:
  - {apiVersion: serving.knative.dev/v1, kind: Revision, refs: "valueOr(status.latestCreatedRevisionName, '')"}
  - apiVersion: serving.knative.dev/v1
    kind: Revision
    when: isTrue('Ready') && valueOr(status.latestCreatedRevisionName, '') != ''
    selector: "{'serving.knative.dev/configuration': metadata.name}"
    where: cause.metadata.name == status.latestCreatedRevisionName
    effect: Hold
  - {apiVersion: apps/v1, kind: Deployment, owned: true, when: "kind == 'Revision'"}
  message: >-
    isTrue('Ready') ? (variables.noPods ? 'none of the Pods that it wants is ready' : 'ready')
    : [messageOf('Ready'), reasonOf('Ready'), 'not ready yet'].filter(s, s != '')[0]
