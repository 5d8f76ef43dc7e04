# The kind of rule that aborted the upgrade: it takes any error count for a failure.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: hosts
  namespace: metal
spec:
  interval: 10m
  chartRef:
    kind: OCIRepository
    name: hosts
  healthCheckExprs:
  - apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    current: status.provisioning.state in ['available', 'provisioned']
    failed: status.errorCount > 0
