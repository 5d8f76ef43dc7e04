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
  - {patch: {spec: {version: v1.35.0}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {spec: {version: v1.34.0}}, expect: {status: Current, reason: Suspended}}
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

- name: a KubeadmControlPlane's error shows once a reconcile has tried its generation
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: &edited {name: a, generation: 2}}
  steps: &edit
  - patch:
      status:
        observedGeneration: 1
        conditions: [{type: Ready, status: 'False', observedGeneration: 1}]
        deprecated: {v1beta1: {conditions: [
          {type: MachinesCreated, severity: Error, status: 'False', message: denied, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: Matched, messageContains: not been reconciled}
  - restart: true
    patch: {status: {conditions: [{type: Ready, status: 'False', observedGeneration: 2}]}}
    expect: {status: Failed, reason: GraceExpired, messageContains: denied}
- {name: so does an RKE2ControlPlane's, object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane, metadata: *edited}, steps: *edit}

- name: an error in creating machines is over once one is joining
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, metadata: {name: a}, spec: {replicas: 3}}
  steps:
  - patch: {status: {replicas: 1, readyReplicas: 1, conditions: [
      {type: MachinesCreated, status: 'False', reason: BootstrapTemplateCloningFailed, severity: Error}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15m, patch: {status: {replicas: 2}}, expect: {status: InProgress, reason: NoMatch}}

- name: an EKS error after an edit is judged by its own time
  object:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: AWSManagedControlPlane
    metadata: {name: a, generation: 2}
    status: {observedGeneration: 1, ready: true, conditions: [{type: Ready, status: 'True'}]}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', severity: Error, lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
    restart: true
    expect: {status: InProgress, reason: Grace, requeueAfter: 8m}

- name: the passing errors of one joining machine after another do not add up
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, metadata: {name: a}, spec: {replicas: 3}}
  steps:
  - patch: &learner {status: {conditions: [{type: EtcdClusterHealthy, status: 'False', reason: EtcdClusterUnhealthy, severity: Error}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30s, patch: &promoted {status: {conditions: [{type: EtcdClusterHealthy, status: 'True'}]}}, expect: {status: InProgress}}
  - {at: 8m, patch: *learner, expect: {status: InProgress}}
  - {at: 8m30s, patch: *promoted, expect: {status: InProgress}}
  - {at: 16m, patch: *learner, expect: {status: InProgress, reason: Grace, requeueAfter: 15m}}

# Recorded from Cluster API, its kubeadm providers, and Metal3's provider and address manager. A script played the hosts
# and their nodes. Events that change no verdict are left out, as are fields that the rules do not read.
- name: created, edited to a missing template, mended, scaled to three, paused and deleted
  recording: life.jsonl
  spans:
  - {never: [Failed, {reason: Grace}]}
  - {before: event 3, always: InProgress}
  - {from: event 3, before: event 4, always: Current}
  - {from: event 4, before: event 8, always: InProgress}
  - {from: event 8, before: event 11, always: Current}
  - {from: event 13, always: [Terminating, NotFound]}
- name: read as v1beta1, an upgrade has no error, although the old machine's pods go missing
  recording: upgrade-v1beta1.jsonl
  spans:
  - {never: [Failed, {reason: Grace}]}
  - {from: event 3, before: event 6, always: InProgress}
  - {from: event 6, before: event 7, always: Current}

- name: a pause stops the deadline of a KubeadmControlPlane
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a}}
  steps: &pause
  - {patch: {metadata: {annotations: {cluster.x-k8s.io/paused: ''}}}, expect: {status: InProgress, reason: Suspended}}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
- name: and of an AWSManagedControlPlane
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: a}}
  steps: *pause

- name: the first status is not an outage, however long the first machine takes
  object: &kubeadm {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a}}
  steps:
  - patch: {status: {replicas: 1, upToDateReplicas: 1, conditions: [{type: Initialized, status: 'False'},
      &unavailable {type: Available, status: 'False', reason: NotAvailable, lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - restart: true
    patch: {status: {conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}, *unavailable]}}
    expect: {status: InProgress, reason: Grace, requeueAfter: 14m}
- name: with every Pod down, a control plane has failed since it stopped being available
  object: *kubeadm
  steps:
  - patch: {status: {replicas: 1, upToDateReplicas: 1, readyReplicas: 0, conditions: [
      {type: Initialized, status: 'True', lastTransitionTime: '2025-12-01T00:00:00Z'}, *unavailable]}}
    expect: {status: Failed, reason: GraceExpired, messageContains: NotAvailable}

- name: an EKS control plane waits for its minor version
  object:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: AWSManagedControlPlane
    metadata: {name: a}
    spec: {version: v1.31.0}
    status: {version: '1.31', ready: true, conditions: [{type: Ready, status: 'True'}]}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {version: v1.32.0}}, expect: {status: InProgress, messageContains: still at 1.31}}
  - {patch: {status: {version: '1.33'}}, expect: {status: Current}}
