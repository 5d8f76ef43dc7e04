# Manifests as charts render them, full of what the API server rewrites.
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, annotations: {}, labels: null, creationTimestamp: null}
automountServiceAccountToken: true
imagePullSecrets: [{name: registry}]
secrets: []
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, labels: {empty: ""}}
data: {app.conf: "a = 1\n", empty: ""}
binaryData:
  folded: |
    AAECAwQF
    BgcICQ==
---
apiVersion: v1
kind: Secret
metadata: {name: login}
type: ""
data: {user: YWRtaW4=, empty: ""}
stringData: {password: hunter2, blank: ""}
---
apiVersion: v1
kind: LimitRange
metadata: {name: limits}
spec:
  limits: [{type: Container, max: {cpu: 8000m, memory: 16384Mi}, defaultRequest: {cpu: 0.1}}]
---
apiVersion: v1
kind: Service
metadata: {name: dns}
spec:
  type: NodePort
  clusterIP: ""
  clusterIPs: []
  externalIPs: []
  loadBalancerIP: ""
  sessionAffinity: ""
  publishNotReadyAddresses: false
  selector: {app: dns}
  ports:
  - {name: tcp, port: 53, protocol: "", targetPort: 0, nodePort: 0}
  - {name: udp, port: 53, protocol: UDP, targetPort: dns, nodePort: null}
status: {loadBalancer: {}}
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec:
  clusterIP: None
  sessionAffinity: None
  sessionAffinityConfig: {clientIP: {timeoutSeconds: 10800}}
  ports: [{port: 80, targetPort: ""}]
---
apiVersion: v1
kind: Service
metadata: {name: external}
spec: {type: ExternalName, externalName: example.com, internalTrafficPolicy: Cluster}
---
apiVersion: v1
kind: Endpoints
metadata: {name: headless}
subsets:
- addresses: [{ip: 192.0.2.9}, {ip: 192.0.2.1}]
  ports: [{name: b, port: 81}, {name: a, port: 80, protocol: ""}]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: headless}
addressType: IPv4
endpoints: [{addresses: [192.0.2.9], conditions: {ready: false}}]
ports: [{port: 80}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: ""
  volumeName: ""
  resources: {requests: {storage: 0.5Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: normalised, namespace: dropped-by-the-server}
spec:
  capacity: {storage: 1024Mi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: ""
  hostPath: {path: /data}
---
apiVersion: v1
kind: Pod
metadata: {name: probe}
spec:
  serviceAccountName: ""
  hostNetwork: true
  tolerations: [{key: gpu, operator: Exists}]
  containers:
  - name: probe
    image: example.com/probe
    ports: [{containerPort: 9000, hostPort: 0}]
    resources: {limits: {cpu: 1.5, memory: 1e9}, requests: {cpu: "0.0001"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {app.kubernetes.io/name: web}}
spec:
  replicas: 2
  minReadySeconds: 0
  paused: false
  strategy: {type: "", rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector: {matchLabels: {app: web}, matchExpressions: []}
  template:
    metadata: {labels: {app: web}, annotations: null, creationTimestamp: null}
    spec:
      serviceAccount: web
      priorityClassName: ""
      schedulerName: ""
      dnsPolicy: ""
      hostNetwork: false
      nodeSelector: {}
      affinity: {nodeAffinity: null, podAffinity: {}}
      tolerations: []
      imagePullSecrets: []
      securityContext: {runAsUser: 0, supplementalGroups: []}
      initContainers: null
      topologySpreadConstraints:
      - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
      - {topologyKey: zone, maxSkew: 3, whenUnsatisfiable: ScheduleAnyway}
      containers:
      - name: web
        image: example.com/web:1
        imagePullPolicy: ""
        command: []
        args: [--port, "8080", ""]
        env:
        - {name: EMPTY, value: ""}
        - {name: UNSET, value: null}
        - {name: POD, valueFrom: {fieldRef: {apiVersion: "", fieldPath: metadata.name}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1000m}}}
        ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]
        resources:
          limits: {cpu: 1000m, memory: 1024Mi, ephemeral-storage: 1.5Gi}
          requests: {cpu: 0.25, memory: 134217728}
        readinessProbe: {httpGet: {port: 8080, path: "", scheme: ""}, initialDelaySeconds: 0, periodSeconds: 0}
        securityContext: {privileged: false, capabilities: {add: [], drop: [ALL]}}
        volumeMounts: [{name: scratch, mountPath: /tmp, readOnly: false, subPath: ""}]
      volumes:
      - {name: scratch, emptyDir: {medium: "", sizeLimit: 2048Mi}}
      - {name: bare}
      - {name: settings, configMap: {name: settings, defaultMode: 0644, items: []}}
      - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  serviceName: headless
  podManagementPolicy: ""
  updateStrategy: {}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: example.com/db, resources: {}}]}
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, annotations: {}}
    spec: {accessModes: [ReadWriteOnce], storageClassName: null, resources: {requests: {storage: 1000M}}}
    status: {}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      tolerations: [{operator: Exists, effect: ""}]
      containers: [{name: agent, image: example.com/agent}]
      volumes: [{name: logs, hostPath: {path: /var/log, type: ""}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  backoffLimit: 0
  template:
    metadata: {name: migrate, labels: {}}
    spec: {restartPolicy: Never, containers: [{name: migrate, image: example.com/migrate}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: backup}
spec:
  schedule: "0 3 * * *"
  suspend: false
  concurrencyPolicy: ""
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: backup, image: example.com/backup, resources: {limits: {cpu: 2}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: other}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: other}
  maxReplicas: 5
  behavior: {scaleDown: {stabilizationWindowSeconds: 0}}
  metrics:
  - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}
  - {type: Pods, pods: {metric: {name: rate}, target: {type: AverageValue, averageValue: 1000}}}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: old}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: old}
  maxReplicas: 3
  targetCPUUtilizationPercentage: 70
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {maxUnavailable: 0, minAvailable: null, selector: {}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: []
  rules:
  - host: ""
    http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec:
  podSelector: {matchLabels: {}}
  policyTypes: []
  ingress: [{}, {from: [{namespaceSelector: {}}], ports: [{port: 80}]}]
  egress: []
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader}
rules: [{apiGroups: [""], resources: [pods], resourceNames: [], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader}
roleRef: {apiGroup: "", kind: Role, name: reader}
subjects: [{kind: ServiceAccount, apiGroup: "", name: web}, {kind: User, apiGroup: "", name: ann}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: normalised}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {aggregate: normalised}}]}
rules: []
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: normalised}
provisioner: example.com/disk
parameters: {}
allowVolumeExpansion: false
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: normalised.example.com}
spec: {attachRequired: false, volumeLifecycleModes: []}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: normalised}
value: 1000000
globalDefault: false
description: ""
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: normalised}
handler: runc
overhead: {podFixed: {cpu: 0.25}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: normalised}
webhooks:
- name: normalised.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {caBundle: "", service: {namespace: nowhere, name: webhook}}
  rules: [{apiGroups: [nothing.example.com], apiVersions: [v1], operations: [CREATE], resources: [things]}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.normalised.example.com, creationTimestamp: null}
spec:
  group: normalised.example.com
  scope: Namespaced
  preserveUnknownFields: false
  names: {kind: Gadget, plural: gadgets, singular: "", listKind: "", shortNames: []}
  versions:
  - name: v1
    served: true
    storage: true
    deprecated: false
    subresources: {status: {}}
    additionalPrinterColumns: [{name: Size, type: integer, jsonPath: .spec.size, priority: 0}]
    schema:
      openAPIV3Schema:
        type: object
        required: []
        properties: {spec: {type: object, nullable: false, properties: {size: {type: integer, minimum: 0, maximum: 1.0e3}}}}
status: {acceptedNames: {kind: "", plural: ""}, conditions: [], storedVersions: []}
---
apiVersion: v1
kind: Namespace
metadata: {name: normalised}
spec: {finalizers: []}
---
# Last, since no controller is there to compute the usage that admission waits for.
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota}
spec: {hard: {pods: 10, requests.cpu: 4000m, requests.memory: 8192Mi}}
