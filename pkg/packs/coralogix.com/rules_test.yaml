rules: [rules.yaml]
tests:
- name: "Alert: is synced after an error, then edited"
  object: {apiVersion: coralogix.com/v1beta1, kind: Alert, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - at: 2m
    patch: {status: {conditions: [{type: RemoteSynced, status: 'False', reason: RemoteCreationFailed, message: no webhook, lastTransitionTime: '2026-01-01T00:01:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, expect: {status: Failed, messageContains: no webhook}}
  - at: 5m
    patch: {status: {conditions: [{type: RemoteSynced, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {at: 6m, patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
- name: "Dashboard: a deserialization error fails at once"
  object: {apiVersion: coralogix.com/v1alpha1, kind: Dashboard, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: RemoteSynced, status: 'False', reason: DeserializationError, message: bad JSON}]}}
    expect: {status: Failed, messageContains: bad JSON}
- name: "RecordingRuleGroupSet: is synced"
  object: {apiVersion: coralogix.com/v1alpha1, kind: RecordingRuleGroupSet, metadata: {name: demo, generation: 1}}
  steps: &recordingrulegroupset
  - {patch: {status: {conditions: [{type: RemoteSynced, status: 'True'}]}}, expect: {status: Current}}
- name: "RuleGroup: is synced"
  object: {apiVersion: coralogix.com/v1alpha1, kind: RuleGroup, metadata: {name: demo, generation: 1}}
  steps: *recordingrulegroupset
- name: "OutboundWebhook: is synced"
  object: {apiVersion: coralogix.com/v1alpha1, kind: OutboundWebhook, metadata: {name: demo, generation: 1}}
  steps: *recordingrulegroupset
- name: "SLO: is synced"
  object: {apiVersion: coralogix.com/v1alpha1, kind: SLO, metadata: {name: demo, generation: 1}}
  steps: *recordingrulegroupset
