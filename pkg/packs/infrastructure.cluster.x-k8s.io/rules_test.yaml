rules: [rules.yaml]
tests:
- name: a Metal3Cluster is not Current before it is provisioned
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Cluster, metadata: {name: a, generation: 1}}
  steps: &metal3ClusterSteps
  - patch: {status: {conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: InProgress, messageContains: not provisioned}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Paused, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {initialization: {provisioned: true}}}, expect: {status: Current, reason: Suspended}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current, reason: Matched}}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}], deprecated: {v1beta1: {failureReason: InvalidConfiguration, failureMessage: bad spec}}}}
    expect: {status: Failed, reason: Matched, messageContains: bad spec}
- name: a Metal3Machine is not Current before it is provisioned
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Machine, metadata: {name: a, generation: 1}}
  steps: *metal3ClusterSteps

- name: a v1beta1 Metal3Cluster needs an endpoint
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3Cluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: BaremetalInfrastructureReady, status: 'False', reason: ControlPlaneEndpointFailed, severity: Error}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: ControlPlaneEndpointFailed}}
  - {patch: {status: {conditions: null, ready: true}}, expect: {status: Current}}

- name: a Metal3Machine waits for a host and then its node
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Machine, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: AssociateBareMetalHost, status: 'False', reason: AssociateBareMetalHostFailed, message: no available host}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 29m, expect: {status: InProgress, reason: Grace}}
  - {at: 30m, expect: {status: Failed, messageContains: no available host}}
  - patch: {status: {conditions: [{type: AssociateMetal3MachineMetaData, status: 'False', reason: CreateError, message: no node yet}]}}
    expect: {status: InProgress, reason: NoMatch}

- name: a Metal3Data is rendered
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Data, metadata: {name: a, generation: 1}}
  steps: &metal3DataSteps
  - expect: {status: InProgress}
  - {patch: {status: {errorMessage: no address}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: no address}}
  - {patch: {status: {errorMessage: '', ready: true, renderedData: {name: a-0}}}, expect: {status: Current}}
- name: a Metal3DataClaim is rendered
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3DataClaim, metadata: {name: a, generation: 1}}
  steps: *metal3DataSteps

- name: a remediation gives up
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Remediation, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Waiting, retryCount: 1}}, expect: {status: InProgress, messageContains: 'retries: 1'}}
  - {patch: {status: {phase: Deleting machine}}, expect: {status: Failed}}
