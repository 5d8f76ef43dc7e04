apiVersion: v1
kind: ServiceAccount
metadata:
  name: celhealth-monitor
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: celhealth-monitor
rules:
# A release can hold any kind. You may list your own here: a release with
# another is then Unknown, and says which.
- apiGroups: ['*']
  resources: ['*']
  verbs: [list, watch, get]
- apiGroups: [helm.toolkit.fluxcd.io]
  resources: [helmreleases/status]
  verbs: [patch]
- apiGroups: [kustomize.toolkit.fluxcd.io]
  resources: [kustomizations/status]
  verbs: [patch]
- apiGroups: ['']
  resources: [events]
  verbs: [create, patch]
# To ask what a release's service account may read. A review is not stored.
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: celhealth-monitor
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: celhealth-monitor}
subjects:
- {kind: ServiceAccount, name: celhealth-monitor}
---
# With --watch-label-selector, each of these names ends in a hash, which the log gives.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: celhealth-monitor
rules:
- apiGroups: ['']
  resources: [configmaps]
  verbs: [create]
- apiGroups: ['']
  resources: [configmaps]
  resourceNames:
  - celhealth-history-celhealth-monitor
  - celhealth-last-good-rules-celhealth-monitor
  - celhealth-last-good-overrides-celhealth-monitor
  verbs: [get, update]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [celhealth-monitor]
  verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: celhealth-monitor
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: celhealth-monitor}
subjects:
- {kind: ServiceAccount, name: celhealth-monitor}
