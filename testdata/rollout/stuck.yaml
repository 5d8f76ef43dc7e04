# A rollout to an image that does not exist, trimmed and renamed. Kubernetes 1.34's controller manager and scheduler
# wrote it, with a script in place of the kubelet.
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '2'
    creationTimestamp: '2026-12-25T15:26:20Z'
    generation: 2
    name: web
    namespace: shop
    uid: ef52c1e3-640f-444a-be3b-3e4929e13865
  spec:
    progressDeadlineSeconds: 86400
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry.example/web:2.0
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
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-12-25T15:26:22Z'
      lastUpdateTime: '2026-12-25T15:26:22Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T15:26:20Z'
      lastUpdateTime: '2026-12-25T15:26:41Z'
      message: ReplicaSet "web-6b8b676f4f" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 2
    readyReplicas: 2
    replicas: 3
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '2'
      deployment.kubernetes.io/max-replicas: '3'
      deployment.kubernetes.io/revision: '2'
    creationTimestamp: '2026-12-25T15:26:41Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 6b8b676f4f
    name: web-6b8b676f4f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: ef52c1e3-640f-444a-be3b-3e4929e13865
    uid: 20cb02e0-e8ad-4059-94cf-8d5a56d2b147
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 6b8b676f4f
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 6b8b676f4f
      spec:
        containers:
        - image: registry.example/web:2.0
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
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T15:26:41Z'
    generateName: web-6b8b676f4f-
    generation: 1
    labels:
      app: web
      pod-template-hash: 6b8b676f4f
    name: web-6b8b676f4f-wzs9z
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6b8b676f4f
      uid: 20cb02e0-e8ad-4059-94cf-8d5a56d2b147
    uid: 1b4e2847-1b94-4aca-bf84-6d83d4afa370
  spec:
    containers:
    - image: registry.example/web:2.0
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v24kc
        readOnly: true
    nodeName: n1
    restartPolicy: Always
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T15:26:41Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T15:26:41Z'
      message: 'containers with unready status: [app]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T15:26:41Z'
      message: 'containers with unready status: [app]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T15:26:41Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example/web:2.0
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Back-off pulling image "registry.example/web:2.0"
          reason: ImagePullBackOff
    phase: Pending
    qosClass: BestEffort
    startTime: '2026-12-25T15:26:41Z'
