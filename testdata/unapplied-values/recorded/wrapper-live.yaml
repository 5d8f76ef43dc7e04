# The values ask for 2 replicas, but the chart only wraps another, which they do not reach.
# Written by Sveltos's addon-controller v1.14.0 and kube-controller-manager 1.34. A script played the kubelet.
apiVersion: config.projectsveltos.io/v1beta1
kind: ClusterSummary
metadata:
  creationTimestamp: '2026-12-30T02:33:24Z'
  generation: 2
  name: wrapper-sveltos-edge
  namespace: fleet
  resourceVersion: '1950'
  uid: 1ce564d8-cf26-4652-8f92-2a56168cbed4
spec:
  clusterName: edge
  clusterNamespace: fleet
  clusterProfileSpec:
    helmCharts:
    - chartName: charts/wrapper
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
    hash: 1NKGoRcIuoY6FgbCusaLPR6MJ7+QhrjYoDH/IQ1zsPo=
    lastAppliedTime: '2026-12-30T02:33:53Z'
    resourceSummaryDeployed: false
    status: Provisioned
  helmReleaseSummaries:
  - chartName: charts/wrapper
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
  creationTimestamp: '2026-12-30T02:33:27Z'
  generation: 1
  labels:
    app.kubernetes.io/managed-by: Helm
  name: gateway
  namespace: edge
  resourceVersion: '1869'
  uid: ccd3c749-2bd7-4eda-ad54-76e6c2f41556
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
  - lastTransitionTime: '2026-12-30T02:33:28Z'
    lastUpdateTime: '2026-12-30T02:33:28Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-12-30T02:33:27Z'
    lastUpdateTime: '2026-12-30T02:33:28Z'
    message: ReplicaSet "gateway-54d799b588" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
