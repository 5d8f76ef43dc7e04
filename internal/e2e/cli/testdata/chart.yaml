# Common kinds, written with the spellings that the API server changes.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: web
  annotations: {}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata:
  name: web
stringData:
  password: {{ .Values.password | quote }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  labels:
data:
  token: {{ .Values.token | quote }}
  empty: ""
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: {{ .Release.Namespace }}
spec:
  clusterIP: ""
  selector: {app: web}
  ports:
  - {name: http, port: 80, targetPort: http, nodePort: null}
  - {name: metrics, port: 9090}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: web
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1024Mi}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ .Release.Namespace }}
  namespace: {{ .Release.Namespace }}
rules:
- {apiGroups: [""], resources: [pods], verbs: [get], resourceNames: []}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: web
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ .Release.Namespace }}}
subjects:
- {apiGroup: "", kind: ServiceAccount, name: web}
- {kind: User, name: operator}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  creationTimestamp: null
spec:
  replicas: 2
  minReadySeconds: 0
  strategy: {}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      serviceAccountName: web
      hostNetwork: false
      tolerations: []
      nodeSelector: {}
      containers:
      - name: web
        image: web:1
        ports:
        - {name: http, containerPort: 8080}
        env:
        - {name: TOKEN, value: {{ .Values.token | quote }}}
        - {name: EMPTY, value: ""}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        resources:
          requests: {cpu: 0.5, memory: 0.5Gi}
          limits: {cpu: 1000m}
        readinessProbe:
          httpGet: {port: http}
          initialDelaySeconds: 0
        volumeMounts:
        - {name: secret, mountPath: /secret, readOnly: false}
      volumes:
      - {name: secret, secret: {secretName: web, defaultMode: 0400}}
      - {name: scratch, emptyDir: {}}
status: {}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: db
  replicas: 1
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
      - {name: db, image: db:1, resources: {}}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 2048Mi}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers:
      - {name: agent, image: agent:1, args: []}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: backup
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: backup, image: backup:1}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
spec:
  tls: []
  rules:
  - http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: web, port: {name: http}}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: web
spec:
  podSelector: {}
  ingress:
  - ports:
    - port: 8080
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 50%
  selector:
    matchLabels: {app: web}
---
apiVersion: v1
kind: Pod
metadata:
  name: connection-test
  annotations:
    helm.sh/hook: test
spec:
  containers:
  - {name: test, image: test:1}
