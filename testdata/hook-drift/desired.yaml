# As helm template prints it: a hook replaces the ConfigMap, and the CRD carries an empty status.
apiVersion: v1
kind: ConfigMap
metadata: {name: disk-defaults}
data: {copies: '3'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: disks.example.com}
spec: {group: example.com, scope: Namespaced, names: {kind: Disk, plural: disks}}
status: {acceptedNames: {kind: '', plural: ''}, conditions: [], storedVersions: []}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: disk-defaults
  annotations: {helm.sh/hook: 'post-install,post-upgrade'}
data: {copies: '2'}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {helm.sh/hook: post-upgrade, helm.sh/hook-delete-policy: hook-succeeded}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: migrate, image: example.com/migrate}]}
