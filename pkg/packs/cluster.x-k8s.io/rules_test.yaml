rules: [rules.yaml]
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
    expect: {status: Failed, messageContains: ProbeFailed}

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
  - {patch: {status: {upToDateReplicas: 2}}, expect: {status: Current}}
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
  - patch: {status: {expectedMachines: 2, currentHealthy: 1, conditions: [{type: RemediationAllowed, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30m, expect: {status: Failed, messageContains: '1 of 2 machines healthy'}}
  - {patch: {status: {currentHealthy: 2}}, expect: {status: Current}}

- name: a ClusterClass shows an error at an unobserved generation
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 1, conditions: [{type: VariablesReady, status: 'True'}, {type: RefVersionsUpToDate, status: 'False'}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: VariablesReady, status: 'False', reason: VariableDiscoveryFailed, message: no extension}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no extension}}
