- apiVersion: example.com/v1
  kind: Database
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'Pending')"}
  - {name: serving, expression: "variables.phase in ['Running', 'Upgrading']"}
  failed: variables.phase == 'Lost'
  current: variables.serving
  message: "'the phase is ' + variables.phase"
