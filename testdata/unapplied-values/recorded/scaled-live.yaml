# The release has 2 replicas, and kubectl then scaled it to 1. A Continuous sync does not look again.
# Written by Sveltos's addon-controller v1.14.0 and kube-controller-manager 1.34. A script played the kubelet.
apiVersion: config.projectsveltos.io/v1beta1
kind: ClusterSummary
metadata:
  creationTimestamp: '2026-12-30T02:34:38Z'
  generation: 1
  name: scaled-sveltos-edge
  namespace: fleet
  resourceVersion: '2068'
  uid: 0c8004a7-bc98-4b6e-98e7-15b286a81cc7
spec:
  clusterName: edge
  clusterNamespace: fleet
  clusterProfileSpec:
    helmCharts:
    - chartName: charts/gateway
      chartVersion: 1.0.0
      helmChartAction: Install
      releaseName: gateway
      releaseNamespace: edge
      repositoryName: charts
      repositoryURL: http://127.0.0.1:21080
      values: 'replicaCount: 2'
    syncMode: Continuous
  clusterType: Sveltos
status:
  dependencies: no dependencies
  featureSummaries:
  - featureID: Helm
    hash: NBN7b6F8dVizsEYpB7Tc34VO/85767l/7vu7WHBiVNM=
    lastAppliedTime: '2026-12-30T02:34:48Z'
    resourceSummaryDeployed: false
    status: Provisioned
  helmReleaseSummaries:
  - chartName: charts/gateway
    chartVersion: 1.0.0
    releaseName: gateway
    releaseNamespace: edge
    repoURL: http://127.0.0.1:21080
    repositoryName: charts
    status: Managing
    valuesHash: 4VxBXWJ2CJa9i+wZKkTFcW3CJNueD8YJuawUcY+PnlY=
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: gateway
    meta.helm.sh/release-namespace: edge
  creationTimestamp: '2026-12-30T02:34:40Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: Helm
  name: gateway
  namespace: edge
  resourceVersion: '2080'
  uid: 795628c7-b893-4d9e-b932-9f05fcdf1141
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: gateway
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: gateway
    spec:
      containers:
      - image: registry.example/gateway:1.0.0
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-12-30T02:34:41Z'
    lastUpdateTime: '2026-12-30T02:34:41Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-12-30T02:34:40Z'
    lastUpdateTime: '2026-12-30T02:34:41Z'
    message: ReplicaSet "gateway-54d799b588" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
