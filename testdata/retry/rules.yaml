- apiVersion: example.com/v1
  kind: Machine
  failed: status.errorCount > 0
  suppress: {when: status.error == '', settle: 4m}
  grace: {period: 10m, resetAfter: 30m}
  current: status.error == ''
