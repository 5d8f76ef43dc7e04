rules: [rules.yaml]
tests:
- name: Connector is created
  object: {apiVersion: tailscale.com/v1alpha1, kind: Connector, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: ConnectorReady, status: 'False', reason: ConnectorCreating, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: ConnectorReady, status: 'False', reason: ConnectorCreationFailed, message: tag is not permitted, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: not permitted}}
  - patch: {status: {hostname: a.example.ts.net, conditions: [{type: ConnectorReady, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}

- name: ProxyGroup needs all its Pods
  object: {apiVersion: tailscale.com/v1alpha1, kind: ProxyGroup, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: ProxyGroupAvailable, status: 'True'}, {type: ProxyGroupReady, status: 'False', reason: ProxyGroupCreating, message: '1/2 running'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1/2'}
  - patch: {status: {conditions: [{type: ProxyGroupReady, status: 'False', reason: ProxyGroupTailnetUnavailable}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {conditions: [{type: ProxyGroupReady, status: 'True'}]}}, expect: {status: Current}}

- name: Recorder is created
  object: {apiVersion: tailscale.com/v1alpha1, kind: Recorder, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: RecorderReady, status: 'False', reason: RecorderInvalid}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {devices: [{hostname: a-0}], conditions: [{type: RecorderReady, status: 'True'}]}}, expect: {status: Current}}

- name: DNSConfig has a nameserver
  object: {apiVersion: tailscale.com/v1alpha1, kind: DNSConfig, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: NameserverReady, status: 'False', reason: NameserverCreationFailed}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {conditions: [{type: NameserverReady, status: 'True'}]}}, expect: {status: Current}}

- name: Tailnet logs in
  object: {apiVersion: tailscale.com/v1alpha1, kind: Tailnet, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: TailnetReady, status: 'False', reason: InvalidOAuth}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {conditions: [{type: TailnetReady, status: 'True'}]}}, expect: {status: Current}}

- name: ProxyClass is validated
  object: {apiVersion: tailscale.com/v1alpha1, kind: ProxyClass, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: ProxyClassReady, status: 'False', reason: ProxyClassInvalid, message: bad label}]}}
    expect: {status: InProgress, reason: Grace, messageContains: bad label}
  - {patch: {status: {conditions: [{type: ProxyClassReady, status: 'True'}]}}, expect: {status: Current}}
- name: the first status of a Connector is ready before any Pod has joined
  object: &connector
    apiVersion: tailscale.com/v1alpha1
    kind: Connector
    metadata: {name: a}
    status: {conditions: [{type: ConnectorReady, status: 'True', reason: ConnectorCreated}]}
  expect: {status: InProgress, messageContains: join the tailnet}
- name: so is the first status of a Recorder
  object: {apiVersion: tailscale.com/v1alpha1, kind: Recorder, metadata: {name: a}, status: {conditions: [{type: RecorderReady, status: 'True'}]}}
  expect: {status: InProgress, messageContains: join the tailnet}
- name: a Connector with every Pod down is held by its StatefulSet
  object: *connector
  patch: {status: {devices: [{hostname: a-0}]}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: ts-a-x7k2p, namespace: tailscale, labels: {tailscale.com/parent-resource-type: connector, tailscale.com/parent-resource: a}}
    spec: {replicas: 1}
    status: {replicas: 1, updatedReplicas: 1}
  expect: {status: InProgress, reason: Held}
- name: so is a ProxyGroup with every Pod down
  object: {apiVersion: tailscale.com/v1alpha1, kind: ProxyGroup, metadata: {name: a, uid: u1}, status: {conditions: [{type: ProxyGroupReady, status: 'True'}]}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, namespace: tailscale, ownerReferences: [{kind: ProxyGroup, name: a, uid: u1}]}
    spec: {replicas: 2}
    status: {replicas: 2, updatedReplicas: 2}
  expect: {status: InProgress, reason: Held}
- name: a DNSConfig with every Pod down is held by its Deployment
  object: {apiVersion: tailscale.com/v1alpha1, kind: DNSConfig, metadata: {name: a, uid: u1}, status: {conditions: [{type: NameserverReady, status: 'True'}]}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: nameserver, namespace: tailscale, ownerReferences: [{kind: DNSConfig, name: a, uid: u1}]}
    spec: {replicas: 1}
    status: {replicas: 1, updatedReplicas: 1}
  expect: {status: InProgress, reason: Held}
