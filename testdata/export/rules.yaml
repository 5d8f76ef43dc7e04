- apiVersion: example.com/v1
  kind: Database
  failed: status.errorCount > 0
  suppress: {when: status.lastError == ''}
  grace: {period: 2m}
  current: valueOr(status.phase, '') == 'Ready'
