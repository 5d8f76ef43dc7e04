rules: [rules.yaml]
tests:
- name: "HumioRepository: is created after errors"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioRepository, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {state: Unknown}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: ConfigError}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, patch: {status: {state: NotFound}}, expect: {status: Failed, messageContains: NotFound}}
  - {at: 6m, patch: {status: {state: Exists}}, expect: {status: Current}}
- name: "HumioPackage: a partial installation fails"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioPackage, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {state: PartialInstall, message: view ops}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: view ops}}
  - {at: 6m, patch: {status: {state: Installed}}, expect: {status: Current}}
- name: "HumioAction: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioAction, metadata: {name: demo, generation: 1}}
  steps: &humioaction
  - {patch: {status: {state: Exists}}, expect: {status: Current}}
- name: "HumioAlert: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioAlert, metadata: {name: demo, generation: 1}}
  steps: *humioaction
- name: "HumioFilterAlert: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioFilterAlert, metadata: {name: demo, generation: 1}}
  steps: *humioaction
- name: "HumioAggregateAlert: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioAggregateAlert, metadata: {name: demo, generation: 1}}
  steps: *humioaction
- name: "HumioScheduledSearch: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioScheduledSearch, metadata: {name: demo, generation: 1}}
  steps: *humioaction
- name: "HumioIngestToken: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioIngestToken, metadata: {name: demo, generation: 1}}
  steps: *humioaction
- name: "HumioParser: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioParser, metadata: {name: demo, generation: 1}}
  steps: *humioaction
- name: "HumioView: exists"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioView, metadata: {name: demo, generation: 1}}
  steps: *humioaction
- name: "HumioExternalCluster: is ready"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioExternalCluster, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {state: Ready}}, expect: {status: Current}}
- name: "HumioCluster: starts and is upgraded"
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioCluster, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {state: ConfigError, message: no licence, observedGeneration: '1'}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no licence}}
  - {at: 4m, patch: {status: {state: Running, message: null}}, expect: {status: Current}}
  - at: 5m
    patch: {metadata: {generation: 2}}
    expect: {status: InProgress, reason: Matched, messageContains: generation 2}
  - at: 6m
    patch: {status: {observedGeneration: '2', nodePoolStatus: [{name: ingest, state: Upgrading}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: ingest is Upgrading}
  - at: 7m
    patch: {status: {nodePoolStatus: [{name: ingest, state: ConfigError}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 8m, patch: {status: {nodePoolStatus: [{name: ingest, state: Running}]}}, expect: {status: Current}}
- name: a HumioCluster is explained by its Pod
  object: {apiVersion: core.humio.com/v1alpha1, kind: HumioCluster, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: core.humio.com/v1alpha1, kind: HumioCluster, name: a}]}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: the first status of a HumioCluster is Running, before any Pod exists
  object: &running
    apiVersion: core.humio.com/v1alpha1
    kind: HumioCluster
    metadata: {name: a, generation: 1}
    spec: {nodeCount: 3}
    status: {observedGeneration: '1', state: Running}
  expect: {status: InProgress, messageContains: only 0 Pods exist}
- name: a HumioCluster stays Running with a pool missing, and with every Pod down
  object: *running
  steps:
  - {patch: {status: {nodeCount: 3}}, expect: {status: Current}}
  - {patch: {spec: {nodePools: [{name: ingest, spec: {nodeCount: 2}}]}}, expect: {status: InProgress}}
  - {patch: {status: {nodeCount: 5}}, expect: {status: Current}}
  - {patch: {status: {message: waiting for pods to become ready}}, expect: {status: InProgress, messageContains: waiting for pods}}
