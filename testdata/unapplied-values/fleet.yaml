defaultNamespace: edge
diff:
  comparePatches:
  - apiVersion: apps/v1
    kind: Deployment
    jsonPointers: [/spec/replicas]
