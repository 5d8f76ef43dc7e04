rules: [rules.yaml]
tests:
- name: a v1beta2 KubeadmControlPlane is upgraded
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a, generation: 1}, spec: {replicas: 3, version: v1.34.0}}
  steps: &kubeadmControlPlaneSteps
  - patch: {status: {replicas: 3, readyReplicas: 1, upToDateReplicas: 3, conditions: [{type: Available, status: 'True'}]}}
    expect: {status: InProgress, messageContains: '1 of 3 machines ready'}
  - {patch: {status: {readyReplicas: 3, version: v1.33.0}}, expect: {status: InProgress}}
  - {patch: {status: {version: v1.34.0}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Paused, status: 'True'}]}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: RollingOut, status: 'True'}, {type: EtcdClusterHealthy, status: 'False', reason: NotHealthy}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: EtcdClusterHealthy, status: 'False', reason: NotHealthy, message: member down}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15m, expect: {status: Failed, messageContains: member down}}
- name: a v1beta2 RKE2ControlPlane is upgraded
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane, metadata: {name: a, generation: 1}, spec: {replicas: 3, version: v1.34.0}}
  steps: *kubeadmControlPlaneSteps

- name: a v1beta1 KubeadmControlPlane fails terminally
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, metadata: {name: a, generation: 1}}
  steps: &kubeadmControlPlaneSteps1
  - patch: {status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, conditions: [{type: Ready, status: 'True'}, {type: Available, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {failureMessage: bad configuration}}
    expect: {status: Failed, reason: Matched, messageContains: bad configuration}
- name: a v1beta1 RKE2ControlPlane fails terminally
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: RKE2ControlPlane, metadata: {name: a, generation: 1}}
  steps: *kubeadmControlPlaneSteps1

- name: an EKS control plane is created and updated
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {ready: false, conditions: [{type: EKSControlPlaneCreating, status: 'True'}]}}
    expect: {status: InProgress, messageContains: creating}
  - {patch: {status: {ready: true, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: EKSControlPlaneUpdating, status: 'True'}]}}
    expect: {status: InProgress, messageContains: updating}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: VpcReconciliationFailed, message: denied, severity: Error}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: denied}}
  - {patch: {status: {failureMessage: cluster is FAILED}}, expect: {status: Failed, reason: Matched}}
