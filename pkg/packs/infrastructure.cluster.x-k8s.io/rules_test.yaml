rules: [rules.yaml]
packs: [ipam.metal3.io, metal3.io]
tests:
- name: a Metal3Cluster is not Current before it is provisioned
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Cluster, metadata: {name: a, generation: 1}}
  steps: &metal3ClusterSteps
  - patch: {status: {conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: InProgress, messageContains: not provisioned}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Paused, status: 'True'}]}}
    expect: {status: InProgress, reason: Suspended}
  - {patch: {status: {initialization: {provisioned: true}}}, expect: {status: Current, reason: Suspended}}
  - {patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Paused, status: 'True'}]}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current, reason: Matched}}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}], deprecated: {v1beta1: {failureReason: InvalidConfiguration, failureMessage: bad spec}}}}
    expect: {status: Failed, reason: Matched, messageContains: bad spec}
- name: a Metal3Machine is not Current before it is provisioned
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Machine, metadata: {name: a, generation: 1}}
  steps: *metal3ClusterSteps

- name: an edit is not judged by the previous spec, nor by its failure
  object:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: Metal3Cluster
    metadata: {name: a}
    status: {initialization: {provisioned: true}, deprecated: {v1beta1: {failureReason: InvalidConfiguration, failureMessage: bad spec}}}
  steps:
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: Ready, status: 'False', observedGeneration: 1}]}}
    expect: {status: InProgress, messageContains: not been reconciled}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 3}}, expect: {status: InProgress, messageContains: not been reconciled}}

- name: a v1beta1 Metal3Cluster needs an endpoint
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3Cluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: BaremetalInfrastructureReady, status: 'False', reason: ControlPlaneEndpointFailed, severity: Error}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: ControlPlaneEndpointFailed}}
  - {patch: {status: {conditions: null, ready: true}}, expect: {status: Current}}
  - patch: {status: {failureReason: InvalidConfiguration, failureMessage: mended since, v1beta2: {conditions: [{type: Ready, status: 'True'}]}}}
    expect: {status: Current}

- name: a Metal3Machine waits for a host and then its node
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Machine, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: AssociateBareMetalHost, status: 'False', reason: AssociateBareMetalHostFailed, message: no available host}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 29m, expect: {status: InProgress, reason: Grace}}
  - {at: 30m, expect: {status: Failed, messageContains: no available host}}
  - patch: {status: {conditions: [{type: AssociateMetal3MachineMetaData, status: 'False', reason: CreateError, message: no node yet. Object will be requeued after 30s}]}}
    expect: {status: InProgress, reason: NoMatch}

- name: a Metal3Data is rendered
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Data, metadata: {name: a, generation: 1}}
  steps: &metal3DataSteps
  - expect: {status: InProgress}
  - {patch: {status: {errorMessage: no address}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: no address}}
  - {patch: {status: {errorMessage: '', ready: true, renderedData: {name: a-0}}}, expect: {status: Current}}
- name: a Metal3DataClaim is rendered
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3DataClaim, metadata: {name: a, generation: 1}}
  steps: *metal3DataSteps

- name: a remediation gives up
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Remediation, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Waiting, retryCount: 1}}, expect: {status: InProgress, messageContains: 'retries: 1'}}
  - {patch: {status: {phase: Deleting machine}}, expect: {status: Failed}}

- name: a Metal3Machine fails with its host, and an address explains its data
  object:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: Metal3Machine
    metadata: {name: a, namespace: sites, annotations: {metal3.io/BareMetalHost: sites/host-1}}
    status: {renderedData: {name: data-0}, conditions: [{type: Ready, status: 'True'}]}
  related:
  - &host
    apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    metadata: {name: host-1, namespace: sites}
    status: {operationalStatus: error, errorType: provisioning error, errorMessage: bad checksum, provisioning: {state: provisioning}}
  - &data {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Data, metadata: {name: data-0, namespace: sites, uid: data}, status: {ready: true}}
  steps:
  - expect: {status: InProgress, messageContains: bad checksum}
  - {at: 1h, expect: {status: Failed, messageContains: bad checksum}}
  - restart: true
    related:
    - {<<: *host, status: {operationalStatus: OK, provisioning: {state: available}}}
    - {<<: *data, status: {ready: false}}
    - {apiVersion: ipam.metal3.io/v1alpha1, kind: IPClaim, metadata: {name: ip, namespace: sites,
      ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Data, name: data-0, uid: data}]},
      status: {errorMessage: Exhausted IP Pools}}
    expect: {status: InProgress, messageContains: Exhausted}

# Recorded from Cluster API, its kubeadm providers, and Metal3's provider and address manager. A script played the hosts
# and their nodes. Events that change no verdict are left out, as are fields that the rules do not read.
- name: a machine waits for an address, is provisioned and is deleted
  recording: life.jsonl
  spans:
  - {object: Metal3Cluster/sites/edge, from: event 3, before: event 31, always: Current}
  - {object: Metal3Data/sites/data-1, from: event 11, before: event 12, always: {reason: Grace, messageContains: Exhausted}}
  - {object: Metal3Data/sites/data-1, from: event 15, before: event 21, always: Current}
  - {object: Metal3DataClaim/sites/edge-md-tg49r-twt5b, from: event 8, before: event 20, always: Current}
  - {object: Metal3Machine/sites/edge-md-tg49r-twt5b, from: event 5, before: event 17, always: {status: InProgress, reason: NoMatch}}
  - {object: Metal3Machine/sites/edge-md-tg49r-twt5b, from: event 17, before: event 18, always: Current}
- name: the API server rejects the image that the machine gives its host
  recording: rejected-image.jsonl
  spans:
  - {before: 30m, always: InProgress}
  - {from: 31m, before: 1h, always: {status: Failed, messageContains: spec.image.format}}
