# NATS controllers: github.com/nats-io/nack at f6dad09, internal/controller and controllers/jetstream.
# The legacy controller writes no status for an Account, so that has no rule.
# Basis: source

# observedGeneration advances only on success, so `current` compares it. An error is retried, as while the server starts.
- &declared
  apiVersion: jetstream.nats.io/v1beta2
  kind: Stream
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: ready, expression: "isTrue('Ready') && valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)"}
  failed: isFalse('Ready') && reasonOf('Ready') == 'Errored'
  grace: {period: 3m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: variables.ready
  message: >-
    variables.ready ? 'ready'
    : isTrue('Ready') ? 'this generation is not applied yet'
    : [messageOf('Ready'), reasonOf('Ready'), 'not ready yet'].filter(s, s != '')[0]
- {<<: *declared, kind: Consumer}
- {<<: *declared, kind: KeyValue}
- {<<: *declared, kind: ObjectStore}
