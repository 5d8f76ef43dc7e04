# Each object is healthy alone, but the values ask for 2 replicas and there is 1.
apiVersion: config.projectsveltos.io/v1beta1
kind: ClusterSummary
metadata: {name: gateway-edge, namespace: clusters}
spec:
  clusterProfileSpec:
    helmCharts: [{releaseName: gateway, releaseNamespace: edge, values: 'replicaCount: 2'}]
status:
  featureSummaries: [{featureID: Helm, status: Provisioned}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: edge, generation: 1}
spec: {replicas: 1}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True'}
  - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
