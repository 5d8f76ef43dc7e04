rules: [rules.yaml]
tests:
- name: "AtlasSchema: is applied after retries"
  object:
    apiVersion: db.atlasgo.io/v1alpha1
    kind: AtlasSchema
    metadata: {name: demo, generation: 1}
    spec: {backoffLimit: 20}
  steps: &atlasschema
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: ApprovalPending, message: plan 7}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: plan 7}
  - at: 1m
    patch: {status: {failed: 1, conditions: [{type: Ready, status: 'False', reason: Migrating, message: syntax error}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, patch: {status: {failed: 21}}, expect: {status: Failed, messageContains: syntax error}}
  - at: 3m
    patch: {status: {failed: 0, conditions: [{type: Ready, status: 'True', reason: Applied}]}}
    expect: {status: Current, messageContains: Applied}
- name: "AtlasMigration: is applied after retries"
  object:
    apiVersion: db.atlasgo.io/v1alpha1
    kind: AtlasMigration
    metadata: {name: demo, generation: 1}
    spec: {backoffLimit: 20}
  steps: *atlasschema
- name: "AtlasSchema: grace runs from the stall"
  object: {apiVersion: db.atlasgo.io/v1alpha1, kind: AtlasSchema, metadata: {name: demo, generation: 1}}
  steps:
  - at: 10m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: ApplyingSchema, message: locked}, {type: Stalled, status: 'True', lastTransitionTime: '2026-01-01T00:08:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 11m, expect: {status: Failed, reason: GraceExpired}}
