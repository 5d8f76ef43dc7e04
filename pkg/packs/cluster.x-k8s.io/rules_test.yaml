rules: [rules.yaml]
packs: [infrastructure.cluster.x-k8s.io, metal3.io]
tests:
- name: 'a v1beta1 Cluster is provisioned, paused and fails'
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {phase: Provisioning, conditions: [{type: Ready, status: 'False', reason: NetworkFailed, message: over quota, severity: Error}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15m, expect: {status: Failed, reason: GraceExpired, messageContains: over quota}}
  - patch: {status: {phase: Provisioned, conditions: [{type: Ready, status: 'False', reason: ScalingUp, severity: Warning}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {v1beta2: {conditions: [{type: RollingOut, status: 'True'}]}}}, expect: {status: InProgress}}
  - patch: {metadata: {generation: 2}, spec: {paused: true}, status: {v1beta2: null}}
    expect: {status: Current, reason: Suspended}
  - patch: {spec: {paused: false}, status: {observedGeneration: 2, phase: Failed, failureMessage: network deleted}}
    expect: {status: Failed, reason: Matched, messageContains: network deleted}

- name: a v1beta2 Cluster follows its topology
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 1}, spec: {topology: {version: v1.34.0}}}
  steps:
  - patch: {status: {phase: Provisioned, conditions: [{type: Available, status: 'False', reason: NotAvailable, message: no workers}, {type: RemoteConnectionProbe, status: 'False'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no workers}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: TopologyReconciled, status: 'False', reason: ClusterUpgrading}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: TopologyReconciled, status: 'False', reason: MachineDeploymentsUpgradeDeferred}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: TopologyReconciled, status: 'True'}, {type: RollingOut, status: 'False'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Available, status: 'True', observedGeneration: 0}, {type: TopologyReconciled, status: 'True'}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: TopologyReconciled, status: 'False', reason: ReconcileFailed, message: bad patch}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 15m
    patch: {status: {conditions: [{type: ControlPlaneInitialized, status: 'True'}, {type: RemoteConnectionProbe, status: 'False', reason: ProbeFailed}]}}
    expect: {status: Failed, messageContains: API server does not answer}

- name: pausing a Cluster that was never ready releases nothing
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 1}, spec: {paused: true}, status: {phase: Provisioning}}
  expect: {status: InProgress}

- name: a Machine needs a healthy node
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: Provisioning, conditions: [{type: Ready, status: 'False', reason: Cloning, severity: Info}]}}
    expect: {status: InProgress, messageContains: Cloning}
  - patch: {status: {phase: Running, conditions: [{type: Ready, status: 'True'}, {type: NodeHealthy, status: 'False', reason: NodeConditionsFailed, severity: Warning}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: NodeHealthy, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {metadata: {annotations: {cluster.x-k8s.io/paused: ''}}}, expect: {status: Current, reason: Suspended}}
  - patch: {metadata: {annotations: null}, status: {conditions: [{type: Ready, status: 'False'}, {type: HealthCheckSucceeded, status: 'False', reason: UnhealthyNode}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {failureMessage: instance is gone}}, expect: {status: Failed, messageContains: instance is gone}}

- name: a v1beta2 Machine shows errors in its deprecated status
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: Provisioning, deprecated: {v1beta1: {conditions: [{type: Ready, status: 'False', reason: ImageMissing, message: no image, severity: Error}]}}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15m, expect: {status: Failed, messageContains: no image}}

- name: a MachinePool scales
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: ScalingUp, deprecated: {v1beta1: {conditions: [{type: Ready, status: 'True'}]}}}}
    expect: {status: InProgress, messageContains: ScalingUp}
  - {patch: {status: {phase: Scaling}}, expect: {status: Current}}
  - patch: {status: {phase: Running, conditions: [{type: Paused, status: 'True'}]}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: null, deprecated: {v1beta1: {conditions: [{type: Ready, status: 'False', reason: LaunchFailed, severity: Error}]}}}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed}}

- name: a MachineDeployment is judged by its counts
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  steps:
  - patch: {status: {phase: Running, replicas: 2, upToDateReplicas: 2, availableReplicas: 0}}
    expect: {status: InProgress, messageContains: '0 of 2 machines available'}
  - {patch: {status: {availableReplicas: 2, upToDateReplicas: 1}}, expect: {status: InProgress}}
  - {patch: {spec: {rollout: {strategy: {type: OnDelete}}}}, expect: {status: Current}}
  - {patch: {spec: {rollout: null}, status: {upToDateReplicas: 2}}, expect: {status: Current}}
  - {patch: {spec: {paused: true}}, expect: {status: Current, reason: Suspended}}
  - patch: {spec: {paused: false}, status: {conditions: [{type: Available, status: Unknown, reason: InternalError}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15m, expect: {status: Failed, messageContains: InternalError}}

- name: a v1beta1 MachineDeployment counts updatedReplicas
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: Running, replicas: 1, updatedReplicas: 1, availableReplicas: 1}}
    expect: {status: Current}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed, reason: Matched}}

- name: a MachineSet waits for its preflight checks
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 1, conditions: [{type: MachinesCreated, status: 'False', reason: PreflightCheckFailed, severity: Error}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: MachinesCreated, status: 'False', reason: BootstrapTemplateCloningFailed, severity: Error}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {conditions: null, replicas: 1, availableReplicas: 1}}, expect: {status: Current}}
  - patch: {status: {v1beta2: {conditions: [{type: Paused, status: 'True'}]}}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {v1beta2: null, failureMessage: bad selector}}
    expect: {status: Failed, messageContains: bad selector}

- name: a MachineHealthCheck lets machines boot
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {expectedMachines: 3, currentHealthy: 1, conditions: [{type: RemediationAllowed, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30m, expect: {status: Failed, messageContains: '1 of 3 machines healthy'}}
  - {patch: {status: {currentHealthy: 2}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {currentHealthy: 3}}, expect: {status: Current}}

- name: a ClusterClass shows an error at an unobserved generation
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 1, conditions: [{type: VariablesReady, status: 'True'}, {type: RefVersionsUpToDate, status: 'False'}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: VariablesReady, status: 'False', reason: VariableDiscoveryFailed, message: no extension}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no extension}}

- name: a Cluster's error shows once a reconcile has tried its generation
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: &edited {name: a, generation: 2}}
  steps: &edit
  - patch:
      status:
        observedGeneration: 1
        conditions: [{type: Paused, status: 'False', observedGeneration: 2}, {type: Available, status: 'True', observedGeneration: 1}]
        deprecated: {v1beta1: {conditions: [
          {type: Ready, status: 'False', severity: Error, message: denied, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: Matched, messageContains: not been reconciled}
  - restart: true
    patch: {status: {conditions: [{type: Available, status: 'True', observedGeneration: 2}]}}
    expect: {status: Failed, reason: GraceExpired, messageContains: denied}
- {name: so does a Machine's, object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: *edited}, steps: *edit}
- {name: so does a MachinePool's, object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: *edited}, steps: *edit}
- {name: so does a MachineDeployment's, object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: *edited}, steps: *edit}
- {name: so does a MachineSet's, object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: *edited}, steps: *edit}

- name: an unreachable API server counts from when there was a control plane, whatever generation said so
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: a, generation: 5}
    status:
      observedGeneration: 5
      conditions:
      - {type: RemoteConnectionProbe, status: 'False', observedGeneration: 5, lastTransitionTime: '2025-12-31T23:00:00Z'}
      - {type: ControlPlaneInitialized, status: 'True', observedGeneration: 1, lastTransitionTime: '2025-12-31T23:59:00Z'}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 14m}
  - {at: 14m, restart: true, expect: {status: Failed, messageContains: does not answer}}

- name: a topology may wait for a hook, but a reference must exist
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: InfrastructureReady, status: 'False', reason: ObjectDoesNotExist, message: Waiting for the topology}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: InfrastructureReady, status: 'False', reason: ObjectDoesNotExist, message: it does not exist}]}}
    expect: {status: InProgress, reason: Grace}

- name: a Machine's window starts at its first error, but not at the start of its boot
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, generation: 1}}
  patch:
    status:
      conditions: [{type: NodeReady, status: Unknown, reason: InternalError, lastTransitionTime: '2025-12-31T23:00:00Z'}]
      deprecated: {v1beta1: {conditions: [
        {type: APIServerPodHealthy, status: 'False', severity: Error, lastTransitionTime: '2025-12-31T23:59:00Z'},
        {type: EtcdMemberHealthy, status: 'False', severity: Error, lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 13m}

- name: a Cluster's cause is followed down to the host
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: edge, namespace: sites}
    status: {phase: Provisioned}
  steps:
  - related:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineDeployment
      metadata: {name: md, namespace: sites, uid: md, labels: {cluster.x-k8s.io/cluster-name: edge}}
      status: {replicas: 1}
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineSet
      metadata: {name: ms, namespace: sites, uid: ms, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: md, uid: md}]}
      status: {replicas: 1}
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Machine
      metadata: {name: m, namespace: sites, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: ms, uid: ms}]}
      spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: Metal3Machine, name: m}}
      status: {phase: Provisioning}
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: Metal3Machine
      metadata: {name: m, namespace: sites, annotations: {metal3.io/BareMetalHost: sites/host-1}}
      status: {ready: false}
    - apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      metadata: {name: host-1, namespace: sites}
      status: {operationalStatus: error, errorType: provisioning error, errorMessage: bad checksum, provisioning: {state: provisioning}}
    expect: {status: InProgress, messageContains: bad checksum}
  - patch: {spec: {topology: {classRef: {name: small}}}}
    related:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: ClusterClass
      metadata: {name: small, namespace: sites}
      spec: {controlPlane: {templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: absent}}}
    expect: {status: InProgress, messageContains: absent}

- name: a Cluster without a control plane object is judged by its other parts
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: a}
    status:
      phase: Provisioned
      conditions:
      - {type: Available, status: Unknown, reason: AvailableUnknown}
      - {type: ControlPlaneAvailable, status: Unknown, reason: InternalError}
      - {type: InfrastructureReady, status: 'True'}
      - {type: RemoteConnectionProbe, status: 'True'}
      - {type: WorkersAvailable, status: 'True'}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {controlPlaneRef: {name: a}}}, expect: {status: InProgress, reason: Grace}}

# Recorded from Cluster API, its kubeadm providers, and Metal3's provider and address manager. A script played the hosts
# and their nodes. Events that change no verdict are left out, as are fields that the rules do not read.
- name: a Cluster is created, rolls its workers, loses a node, is paused, cannot be reached and is deleted
  recording: cluster.jsonl
  spans:
  - {never: Failed}
  - {before: event 9, always: InProgress}
  - {from: event 3, before: event 5, always: {reason: Grace, messageContains: Metal3Cluster does not exist}}
  - {from: event 9, before: event 10, always: Current}
  - {from: event 10, before: event 11, always: {status: InProgress, messageContains: RollingOut}}
  - {from: event 16, before: event 17, always: {status: Current, reason: Suspended}}
  # Resumed, and not reconciled yet.
  - {from: event 17, before: event 20, always: InProgress}
  - {from: event 23, before: event 24, always: {reason: Grace, messageContains: API server does not answer}}
  - {from: event 24, before: event 25, always: Current}
  - {from: event 25, always: [Terminating, NotFound]}
- name: a MachineDeployment is not Current between an edit and its rollout, and a missing template is an error
  recording: machinedeployment.jsonl
  spans:
  - {never: Failed}
  - {from: event 3, before: event 4, always: Current}
  - {from: event 4, before: event 8, always: InProgress}
  - {from: event 8, before: event 9, always: Current}
  - {from: event 9, before: event 17, always: InProgress}
  - {from: event 10, before: event 11, always: {reason: Grace, messageContains: Metal3MachineTemplate does not exist}}
  - {from: event 17, before: event 18, always: Current}
- name: a Machine's node dies and comes back
  recording: machine.jsonl
  spans:
  - {object: Machine/sites/edge-md-ksxbz-r85w5, from: event 3, before: event 10, always: InProgress, never: {reason: Grace}}
  - {object: Machine/sites/edge-md-ksxbz-r85w5, from: event 12, before: event 14, always: {reason: Grace, messageContains: stopped posting}}
  - {object: Machine/sites/edge-md-ksxbz-r85w5, from: event 14, before: event 20, always: Current}
  - {object: MachineSet/sites/edge-md-ksxbz, from: event 13, before: event 15, always: InProgress}
  - {object: MachineSet/sites/edge-md-ksxbz, from: event 15, before: event 22, always: Current}
- name: a MachineHealthCheck takes a dead node for a failure, but not a rollout
  recording: healthcheck.jsonl
  spans:
  - {from: event 7, before: event 13, always: [Current, {reason: NoMatch}]}
  - {from: event 14, before: event 15, always: {reason: Grace}}
  - {from: event 15, before: event 16, always: Current}
- name: a ClusterClass is created before its templates, and edited
  recording: class.jsonl
  spans:
  - {before: event 5, always: InProgress}
  - {from: event 3, before: event 4, always: {reason: Grace, messageContains: cannot be read}}
  - {from: event 5, before: event 6, always: Current}
  - {from: event 6, before: event 7, always: InProgress}
  - {from: event 13, before: event 14, always: Current}
- name: read as v1beta1, a Cluster is not Current between an upgrade of its topology and the rollout
  recording: topology-v1beta1.jsonl
  spans:
  - {before: event 2, always: Current}
  - {from: event 2, before: event 6, always: InProgress, never: {reason: Grace}}
  - {from: event 6, before: event 7, always: Current}
  - {from: event 7, never: Failed, eventually: Current}
- name: nor is its MachineDeployment
  recording: machinedeployment-v1beta1.jsonl
  spans:
  - {before: event 2, always: Current}
  - {from: event 2, before: event 7, always: InProgress}
  - {from: event 7, always: Current}
- name: a paused Cluster waits if it was rolling out or is edited
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: a, generation: 2}
    spec: {paused: true}
    status: {phase: Provisioned, observedGeneration: 1, conditions: [{type: Available, status: 'True', observedGeneration: 1}]}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {metadata: {generation: 3}}
    expect: {status: InProgress, messageContains: paused}
  - patch: {metadata: {generation: 2, annotations: {cluster.x-k8s.io/paused: ''}}, spec: {paused: null}}
    expect: {status: InProgress, messageContains: paused}
  - patch: {metadata: {generation: 1}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: RollingOut, status: 'True'}]}}
    expect: {status: InProgress, messageContains: RollingOut}
- name: a paused Machine waits once it is edited
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata: {name: a, generation: 1, annotations: {cluster.x-k8s.io/paused: ''}}
    status: {phase: Running, observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {metadata: {generation: 2}}
    expect: {status: InProgress, reason: Suspended}
- name: a paused MachinePool waits once it is edited
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachinePool
    metadata: {name: a, generation: 1, annotations: {cluster.x-k8s.io/paused: ''}}
    status: {phase: Running, observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {metadata: {generation: 2}}
    expect: {status: InProgress, reason: Suspended}
- name: a paused MachineDeployment waits while it has old machines
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata: {name: a, generation: 2}
    spec: {paused: true, replicas: 2}
    status: {phase: Running, observedGeneration: 2, replicas: 2, availableReplicas: 2, upToDateReplicas: 2}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {metadata: {generation: 3}}
    expect: {status: InProgress, reason: Suspended}
  - patch: {status: {observedGeneration: 3, upToDateReplicas: 0}}
    expect: {status: InProgress, reason: Suspended}

- name: a pause stops the deadline of a Cluster
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a}}
  steps: &pause
  - {patch: {metadata: {annotations: {cluster.x-k8s.io/paused: ''}}}, expect: {status: InProgress, reason: Suspended}}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
- name: and of a Machine
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a}}
  steps: *pause
- name: and of a MachinePool
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a}}
  steps: *pause
- name: and of a MachineDeployment
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a}}
  steps: *pause
- name: and of a MachineSet
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: a}}
  steps: *pause
- name: and of a MachineHealthCheck
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck, metadata: {name: a}}
  steps: *pause
- name: and of a ClusterClass
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, metadata: {name: a}}
  steps: *pause

- name: read as v1beta1, a Machine that has recovered still shows its failure
  object:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata: {name: a}
    status: {phase: Running, failureMessage: instance is gone, conditions: [{type: Ready, status: 'True'}]}
  steps:
  - {patch: {status: {v1beta2: {conditions: [{type: Ready, status: 'False'}]}}}, expect: {status: Failed}}
  - {patch: {status: {v1beta2: {conditions: [{type: Ready, status: 'True'}]}}}, expect: {status: Current}}

- name: a Cluster's first status is Provisioned before it has a machine
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a}, spec: {controlPlaneRef: {name: a}}}
  patch: {status: {phase: Provisioned, conditions: [&unavailable {type: Available, status: 'False', reason: NotAvailable}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: a Cluster with every Pod down in its control plane is still Provisioned
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a}, spec: {controlPlaneRef: {name: a}}}
  patch: {status: {phase: Provisioned, conditions: [*unavailable,
    {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-12-01T00:00:00Z'},
    {type: RemoteConnectionProbe, status: 'False', reason: ProbeFailed, lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
  expect: {status: Failed, reason: GraceExpired}
- name: a MachineDeployment's first status is Running as soon as its Machines exist
  object: &deployment {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 1}}
  patch: {status: {phase: Running}}
  steps: &booting
  - patch: {status: {observedGeneration: 1, replicas: 1, upToDateReplicas: 1, availableReplicas: 0, conditions: [
      {type: MachinesReady, status: Unknown, message: Waiting for a Node, lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch}
- {name: a MachineSet's first status, object: *deployment, patch: {kind: MachineSet}, steps: *booting}
- name: a MachineDeployment with every Pod down has failed since its nodes went silent, and one with some left has not
  object: *deployment
  patch: {status: {phase: Running}}
  steps: &silent
  - patch:
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 2, upToDateReplicas: 2, availableReplicas: 1, conditions: [
        {type: MachinesReady, status: Unknown, message: 'Node.Ready: Kubelet stopped posting node status.',
        lastTransitionTime: '2025-12-31T20:00:00Z'}]}
    expect: {status: InProgress, reason: NoMatch}
  - {restart: true, patch: {status: {availableReplicas: 0}}, expect: {status: Failed, reason: GraceExpired, messageContains: stopped posting}}
- {name: a MachineSet with every Pod down, object: *deployment, patch: {kind: MachineSet}, steps: *silent}
