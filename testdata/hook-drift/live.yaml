apiVersion: v1
kind: ConfigMap
metadata:
  name: disk-defaults
  namespace: storage
  annotations: {helm.sh/hook: 'post-install,post-upgrade'}
data: {copies: '2'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: disks.example.com}
spec: {group: example.com, scope: Namespaced, names: {kind: Disk, listKind: DiskList, plural: disks, singular: disk}}
status:
  acceptedNames: {kind: Disk, plural: disks}
  storedVersions: [v1]
  conditions: [{type: NamesAccepted, status: 'True'}, {type: Established, status: 'True'}]
