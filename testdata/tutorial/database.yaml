apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
status:
  conditions:
  - type: Ready
    status: 'False'
    reason: ConnectionLost
    message: the primary does not answer
    lastTransitionTime: '2026-01-01T00:00:00Z'
