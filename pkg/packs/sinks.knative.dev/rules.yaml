# Knative Eventing: github.com/knative/eventing at 8cf4c4b67, pkg/apis/sinks.
# Basis: source

# Every kind has Ready. It is also False while something that the object refers to is missing or starting.
- apiVersion: sinks.knative.dev/v1alpha1
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready')}
  deadline: {after: 3h}
  current: isTrue('Ready')
  message: "isTrue('Ready') ? 'ready' : [messageOf('Ready'), reasonOf('Ready'), 'not ready yet'].filter(s, s != '')[0]"
