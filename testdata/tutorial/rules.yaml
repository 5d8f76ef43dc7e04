- apiVersion: example.com/v1
  kind: Database
  lifecycle: true
  current: isTrue('Ready')
  failed: reasonOf('Ready') in ['ConnectionLost', 'InvalidSpec']
  grace:
    period: 5m
    since: sinceOf('Ready')
    unless: reasonOf('Ready') == 'InvalidSpec'
  message: messageOf('Ready')
