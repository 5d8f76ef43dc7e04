rules: [rules.yaml]
tests:
- name: a KubeadmConfig produces its data
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, metadata: {name: a, generation: 1}}
  steps: &kubeadmConfigSteps
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotReady, message: waiting for the control plane}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: waiting for the control plane}
  - patch: {status: {conditions: [{type: CertificatesAvailable, status: Unknown, reason: InternalError}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed}}
  - patch: {status: {initialization: {dataSecretCreated: true}, conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: Current}
- name: a RKE2Config produces its data
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: RKE2Config, metadata: {name: a, generation: 1}}
  steps: *kubeadmConfigSteps

- name: a v1beta1 KubeadmConfig fails terminally
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, metadata: {name: a, generation: 1}}
  steps: &kubeadmConfigSteps1
  - {patch: {status: {ready: true}}, expect: {status: Current}}
  - patch: {status: {failureMessage: bad format}}
    expect: {status: Failed, reason: Matched, messageContains: bad format}
- name: a v1beta1 RKE2Config fails terminally
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: RKE2Config, metadata: {name: a, generation: 1}}
  steps: *kubeadmConfigSteps1

- name: a KubeadmConfig's error shows once a reconcile has tried its generation
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, metadata: &edited {name: a, generation: 2}}
  steps: &edit
  - patch:
      status:
        observedGeneration: 1
        conditions: [{type: Ready, status: 'False', observedGeneration: 1}]
        deprecated: {v1beta1: {conditions: [
          {type: DataSecretAvailable, reason: DataSecretGenerationFailed, status: 'False', message: denied, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: Matched, messageContains: not been reconciled}
  - restart: true
    patch: {status: {conditions: [{type: Ready, status: 'False', observedGeneration: 2}]}}
    expect: {status: Failed, reason: GraceExpired, messageContains: denied}
- {name: so does an RKE2Config's, object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: RKE2Config, metadata: *edited}, steps: *edit}

# Recorded from Cluster API, its kubeadm providers, and Metal3's provider and address manager. A script played the hosts
# and their nodes. Events that change no verdict are left out, as are fields that the rules do not read.
- name: the Secret for a file is missing, and then made
  recording: life.jsonl
  spans:
  - {before: event 7, always: InProgress}
  # observedGeneration is behind here.
  - {from: event 5, before: event 6, always: {reason: Grace, messageContains: secret not found}}
  - {from: event 7, before: event 8, always: Current}

- name: a pause stops the deadline of a KubeadmConfig
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, metadata: {name: a}}
  steps: &pause
  - {patch: {metadata: {annotations: {cluster.x-k8s.io/paused: ''}}}, expect: {status: InProgress, reason: Suspended}}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
- name: and of an RKE2Config
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: RKE2Config, metadata: {name: a}}
  steps: *pause
