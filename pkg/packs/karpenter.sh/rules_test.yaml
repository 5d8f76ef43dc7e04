rules: [rules.yaml]
packs: [core]
tests:
- name: a NodePool waits for its class
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: NodeClassReady, status: 'False', reason: NodeClassNotFound}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: NodeClassNotFound}}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: NodeRegistrationHealthy, status: Unknown}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: NodeRegistrationHealthy, status: 'False', reason: RegistrationFailed}]}}
    expect: {status: Failed, messageContains: RegistrationFailed}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: ValidationSucceeded, status: 'False'}]}}
    expect: {status: Failed, reason: Matched}

- name: a NodeClaim is launched and disrupted
  object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Launched, status: Unknown, reason: AwaitingReconciliation}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Launched, status: Unknown, reason: LaunchFailed, message: no capacity}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, expect: {status: Failed, messageContains: no capacity}}
  - patch: {status: {conditions: [{type: Launched, status: 'True', reason: Launched}, {type: Registered, status: Unknown, reason: NodeNotFound}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Launched, status: 'True', reason: Launched}, {type: Ready, status: 'True'}, {type: Drifted, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: DisruptionReason, status: 'True', reason: Underutilized}]}}
    expect: {status: InProgress, messageContains: Underutilized}

- name: a NodeOverlay is validated
  object: {apiVersion: karpenter.sh/v1alpha1, kind: NodeOverlay, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: feature gate}
  - {patch: {status: {conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: ValidationSucceeded, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: ValidationSucceeded, status: 'False', reason: Conflict}]}}
    expect: {status: Failed, messageContains: Conflict}
- name: a pool is dated by its condition, and names a node class that does not exist
  object:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: a}
    spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: typo}}}}
    status: {conditions: [{type: NodeClassReady, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  related: [{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default}}]
  expect: {status: InProgress, reason: Grace, requeueAfter: 2m, messageContains: typo}
- name: a launch error is dated by its condition
  object:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    metadata: {name: a}
    status: {conditions: [{type: Launched, status: Unknown, reason: LaunchFailed, lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 3m}
- name: a claim stays Ready when its node dies
  object:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    metadata: {name: a}
    status: {nodeName: n1, conditions: [{type: Launched, status: 'True'}, {type: Ready, status: 'True'}]}
  steps:
  - related: [&node {apiVersion: v1, kind: Node, metadata: {name: n1}, status: {conditions: [{type: Ready, status: 'True'}]}}]
    expect: {status: Current}
  - related: [{<<: *node, status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: the kubelet is silent}]}}]
    expect: {status: InProgress, reason: Held}
  - {at: 5m, expect: {status: Failed, messageContains: the kubelet is silent}}
