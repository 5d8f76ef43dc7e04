apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: widgets
spec:
  interval: 10m
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  wait: true
  healthCheckExprs:
  - apiVersion: example.com/v1
    kind: Widget
    failed: status.conditions.filter(c, c.type == 'Ready').all(c, c.status == 'False')
    current: status.phase == 'ready'
