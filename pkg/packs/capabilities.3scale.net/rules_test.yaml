rules: [rules.yaml]
tests:
- name: "Product: an orphan is retried, an invalid spec is not"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: Product, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Synced, status: 'False'}, {type: Orphan, status: 'True', message: no backend shop, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: 'Orphan: no backend shop'}
  - {at: 3m, expect: {status: Failed, reason: GraceExpired}}
  - at: 4m
    patch: {status: {conditions: [{type: Synced, status: 'True'}, {type: Orphan, status: 'False'}, {type: Failed, status: 'False'}]}}
    expect: {status: Current}
  - at: 20m
    patch: {status: {conditions: [{type: Synced, status: 'False'}, {type: Invalid, status: 'True', message: no hits metric}, {type: Failed, status: 'True', message: no hits metric}]}}
    expect: {status: Failed, messageContains: 'Invalid: no hits metric'}
- name: "Backend: an old error has used up its grace"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: Backend, metadata: {name: demo, generation: 1}}
  steps:
  - at: 10m
    patch: {status: {conditions: [{type: Synced, status: 'False'}, {type: Failed, status: 'True', message: status 500, lastTransitionTime: '2026-01-01T00:01:00Z'}]}}
    expect: {status: Failed, messageContains: status 500}
- name: "Application: the error is in Ready's message"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: Application, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', message: no such plan}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such plan}}
  - at: 4m
    patch: {status: {state: suspended, conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: Current}
- name: "DeveloperAccount: waiting for its admin user is not a failure"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: DeveloperAccount, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Waiting, status: 'True', message: no admin user}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no admin user}
- name: "ActiveDoc: is ready"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: ActiveDoc, metadata: {name: demo, generation: 1}}
  steps: &activedoc
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: "ApplicationAuth: is ready"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: ApplicationAuth, metadata: {name: demo, generation: 1}}
  steps: *activedoc
- name: "CustomPolicyDefinition: is ready"
  object:
    apiVersion: capabilities.3scale.net/v1beta1
    kind: CustomPolicyDefinition
    metadata: {name: demo, generation: 1}
  steps: *activedoc
- name: "DeveloperUser: is ready"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: DeveloperUser, metadata: {name: demo, generation: 1}}
  steps: *activedoc
- name: "OpenAPI: is ready"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: OpenAPI, metadata: {name: demo, generation: 1}}
  steps: *activedoc
- name: "ProxyConfigPromote: is ready"
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: ProxyConfigPromote, metadata: {name: demo, generation: 1}}
  steps: *activedoc
- name: "Tenant: is ready"
  object: {apiVersion: capabilities.3scale.net/v1alpha1, kind: Tenant, metadata: {name: demo, generation: 1}}
  steps: *activedoc

- name: a resource that is not synced says so
  object: {apiVersion: capabilities.3scale.net/v1beta1, kind: Product, metadata: {name: a, generation: 1}, status: {conditions: [{type: Synced, status: 'False'}]}}
  expect: {status: InProgress, messageContains: not synced yet}
