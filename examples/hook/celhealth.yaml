# A template for a Helm chart. An install, upgrade or rollback then succeeds only
# once the release's objects are healthy. Give Helm a longer --timeout than the Job's.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Release.Name }}-health
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ .Release.Name }}-health
rules:
# Helm keeps its record in a Secret. To narrow this, keep Secrets, the chart's
# kinds, HorizontalPodAutoscalers, and for causes Pods, ReplicaSets and Events.
- apiGroups: ['*']
  resources: ['*']
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ .Release.Name }}-health
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ .Release.Name }}-health}
subjects:
- {kind: ServiceAccount, name: {{ .Release.Name }}-health, namespace: {{ .Release.Namespace }}}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-health
  annotations:
    helm.sh/hook: post-install,post-upgrade,post-rollback
    helm.sh/hook-weight: '1000'
    # A Job that failed is kept for its log.
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: {{ .Release.Name }}-health
      containers:
      - name: wait
        image: registry.example.com/celhealth:latest
        args:
        - release
        - {{ .Release.Name | quote }}
        - --namespace={{ .Release.Namespace }}
        - --from-hook
        - --wait
        - --await-recovery
        - --timeout=4m
        securityContext:
          runAsNonRoot: true
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
