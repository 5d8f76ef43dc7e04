rules: [rules.yaml]
tests:
- name: a KubeadmConfig produces its data
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, metadata: {name: a, generation: 1}}
  steps: &kubeadmConfigSteps
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotReady, message: waiting for the control plane}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: waiting for the control plane}
  - patch: {status: {conditions: [{type: CertificatesAvailable, status: Unknown, reason: InternalError}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed}}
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
