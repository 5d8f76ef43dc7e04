rules: [rules.yaml]
tests:
- name: an instance spreads, then its provider refuses an update
  object: &instance {apiVersion: proclaim.dogmatiq.io/v1, kind: DNSSDServiceInstance, metadata: {name: printer}}
  steps:
  - patch: {status: {conditions: [{type: Discoverable, status: 'False', reason: NegativeLookupResult}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {conditions: [&found {type: Discoverable, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [*found, {type: Advertised, status: Unknown, reason: AdvertiseError, message: access denied}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: access denied}}
- name: no provider serves the domain
  object: *instance
  patch: {status: {conditions: [{type: Adopted, status: 'False', message: no provider}]}}
  expect: {status: Failed, messageContains: no provider}
- name: an error in advertising is dated by its condition
  object:
    apiVersion: proclaim.dogmatiq.io/v1
    kind: DNSSDServiceInstance
    metadata: {name: a}
    status: {conditions: [{type: Advertised, status: Unknown, reason: AdvertiseError, lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
