# Knative Eventing: github.com/knative/eventing at 8cf4c4b67, pkg/apis/flows.
# Basis: source

# Every kind has Ready. It is also False while something that the object refers to is missing or starting.
- apiVersion: flows.knative.dev/v1
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  causes:
  - {apiVersion: messaging.knative.dev/v1, kind: Subscription, owned: true}
  message: "isTrue('Ready') ? 'ready' : [messageOf('Ready'), reasonOf('Ready'), 'not ready yet'].filter(s, s != '')[0]"
