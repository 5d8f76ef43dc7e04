# Knative Serving: github.com/knative/serving at 98e5ef90aa (after v1.23.0), its CRDs, the lifecycle files of
# pkg/apis/serving/{v1,v1beta1} and pkg/reconciler/revision.
# Basis: source

# Every kind has Ready, which is Unknown during normal work and False on an error. An error can clear, as when
# a node is added for an unschedulable pod. Scaling to zero leaves Ready alone.
- apiVersion: serving.knative.dev/v1
  lifecycle: true
  failed: isFalse('Ready')
  grace:
    period: 2m
    since: sinceOf('Ready')
    unless: reasonOf('Ready') == 'ProgressDeadlineExceeded'
  current: isTrue('Ready')
  # A Service or Configuration leads to its newest Revision, and that to its Deployment.
  causes:
  - {apiVersion: serving.knative.dev/v1, kind: Revision, refs: "valueOr(status.latestCreatedRevisionName, '')"}
  - {apiVersion: apps/v1, kind: Deployment, owned: true, when: "kind == 'Revision'"}
  message: "isTrue('Ready') ? 'ready' : [messageOf('Ready'), reasonOf('Ready'), 'not ready yet'].filter(s, s != '')[0]"
