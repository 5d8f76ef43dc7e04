rules: [rules.yaml]
tests:
- name: 'CiliumNetworkPolicy is validated, where validation is on'
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, metadata: {name: a, generation: 1}}
  steps: &ciliumNetworkPolicy
  - expect: {status: Current, messageContains: optional}
  - patch: {status: {conditions: [{type: Valid, status: 'False', message: unable to parse port}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15s, expect: {status: Failed, messageContains: unable to parse port}}
  - {patch: {status: {conditions: [{type: Valid, status: 'True'}]}}, expect: {status: Current, messageContains: is valid}}
- name: 'CiliumClusterwideNetworkPolicy is validated, where validation is on'
  object: {apiVersion: cilium.io/v2, kind: CiliumClusterwideNetworkPolicy, metadata: {name: a, generation: 1}}
  steps: *ciliumNetworkPolicy

- name: CiliumLoadBalancerIPPool stays in conflict after an edit
  object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: cilium.io/PoolConflict, status: 'False', observedGeneration: 1}, {type: cilium.io/IPsTotal, status: Unknown, message: '8', observedGeneration: 1}, {type: cilium.io/IPsAvailable, status: Unknown, message: '0', observedGeneration: 1}]}}
    expect: {status: Current, messageContains: '0 addresses are free'}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
  - patch: {status: {conditions: [{type: cilium.io/PoolConflict, status: 'True', reason: cidr_overlap, message: overlaps pool b, observedGeneration: 1}, {type: cilium.io/IPsTotal, status: Unknown, message: '8', observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30s, expect: {status: Failed, messageContains: overlaps pool b}}
  - patch: {status: {conditions: [{type: io.cilium/conflict, status: 'True'}]}}
    expect: {status: Failed, messageContains: overlaps another}

- name: CiliumBGPClusterConfig needs nodes and its peer configs
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPClusterConfig, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: cilium.io/NoMatchingNode, status: 'True', observedGeneration: 1}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no node matches}
  - patch: {status: {conditions: [{type: cilium.io/NoMatchingNode, status: 'False', observedGeneration: 1}, {type: cilium.io/MissingPeerConfigs, status: 'True', message: tor is missing, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: tor is missing}}
  - patch: {status: {conditions: [{type: cilium.io/ConflictingClusterConfig, status: 'True', observedGeneration: 1}]}}
    expect: {status: Failed, messageContains: Conflicting}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
  - patch: {status: {conditions: [{type: cilium.io/ConflictingClusterConfig, status: 'False', observedGeneration: 2}]}}
    expect: {status: Current}

- name: CiliumBGPPeerConfig needs its Secret
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPPeerConfig, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: cilium.io/MissingAuthSecret, status: 'True', message: no such Secret, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such Secret}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: cilium.io/MissingAuthSecret, status: 'False', observedGeneration: 2}]}}
    expect: {status: Current}

- name: CiliumL2AnnouncementPolicy fails on what does not parse
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumL2AnnouncementPolicy, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: io.cilium/bad-interface-regex, status: 'True', reason: error, message: missing closing bracket, observedGeneration: 1}]}}
    expect: {status: Failed, messageContains: missing closing bracket}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: this generation}}
  - {patch: {status: {conditions: [{type: io.cilium/bad-interface-regex, status: 'False', observedGeneration: 2}]}}, expect: {status: Current}}
