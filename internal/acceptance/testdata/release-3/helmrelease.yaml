apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: gadgets
  annotations:
    celhealth/rules: |
      - {apiVersion: example.com/v1, kind: Gadget, deadline: {after: 4m}}
spec:
  healthCheckExprs:
  - apiVersion: example.com/v1
    kind: Gadget
    current: status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'True')
