apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: hosts
  annotations:
    celhealth/rules: |
      - apiVersion: metal3.io/v1alpha1
        kind: BareMetalHost
        suppress:
          when: status.operationalStatus == 'OK'
          counter: status.errorCount
        grace: {period: 15m}
spec:
  timeout: 20m
  healthCheckExprs:
  - apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    current: status.provisioning.state in ['available', 'provisioned']
    failed: status.errorCount > 0
