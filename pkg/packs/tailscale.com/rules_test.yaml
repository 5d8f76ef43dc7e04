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
  - patch: {status: {conditions: [{type: ConnectorReady, status: 'True', observedGeneration: 1}]}}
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
  - {patch: {status: {conditions: [{type: RecorderReady, status: 'True'}]}}, expect: {status: Current}}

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
