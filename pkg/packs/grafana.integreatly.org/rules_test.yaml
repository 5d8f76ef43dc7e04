rules: [rules.yaml]
packs: [apps]
tests:
- name: Grafana
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress}}
  - patch: {spec: {suspend: false}, status: {stage: complete, stageStatus: failed, lastMessage: connection refused}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: connection refused}}
  - {patch: {status: {stageStatus: success, lastMessage: null}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: GrafanaReady, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {spec: {suspend: true}, status: {conditions: [{type: Suspended, status: 'True', observedGeneration: 2}]}}
    expect: {status: Current, reason: Suspended}
  - {patch: {status: {stage: deployment, stageStatus: in progress}}, expect: {status: InProgress}}
- name: GrafanaDashboard
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: NoMatchingInstance, status: 'True', message: no instance matched, observedGeneration: 1,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {restart: true, at: 9m50s, expect: {status: Failed, messageContains: no instance matched}}
  - patch: {status: {conditions: [{type: DashboardSynchronized, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [
      {type: DashboardSynchronized, status: 'False', reason: ApplyFailed, observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {spec: {suspend: true}, status: {conditions: [{type: Suspended, status: 'True', observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Suspended}
- name: older releases write no conditions
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDatasource, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {uid: ''}}, expect: {status: InProgress, messageContains: not applied}}
  - {patch: {status: {hash: abc}}, expect: {status: Current}}
  - patch: {status: {NoMatchingInstances: true}}
    expect: {status: InProgress, reason: Grace, messageContains: no ready Grafana}
  - at: 10m
    patch: {status: {NoMatchingInstances: null, lastMessage: bad request}}
    expect: {status: Failed, messageContains: bad request}
- name: GrafanaFolder
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaFolder, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: FolderSynchronized, status: 'True'},
      {type: FolderUIDMismatch, status: 'False'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: InvalidSpec, status: 'True', reason: CyclicParent, message: its own parent}]}}
    expect: {status: Failed, messageContains: its own parent}
- name: GrafanaAlertRuleGroup
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaAlertRuleGroup, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: AlertGroupSynchronized, status: 'True'}]}}, expect: {status: Current}}
  - restart: true
    patch: {status: {conditions: [
      {type: AlertGroupSynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaContactPoint
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaContactPoint, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: ContactPointSynchronized, status: 'True'}]}}, expect: {status: Current}}
  - restart: true
    patch: {status: {conditions: [
      {type: ContactPointSynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaLibraryPanel
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaLibraryPanel, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: LibraryPanelSynchronized, status: 'True'}]}}, expect: {status: Current}}
  - restart: true
    patch: {status: {conditions: [
      {type: LibraryPanelSynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaManifest
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaManifest, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: ManifestSynchronized, status: 'True'}]}}, expect: {status: Current}}
  - restart: true
    patch: {status: {conditions: [
      {type: ManifestSynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaMuteTiming
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaMuteTiming, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: MuteTimingSynchronized, status: 'True'}]}}, expect: {status: Current}}
  - restart: true
    patch: {status: {conditions: [
      {type: MuteTimingSynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaNotificationPolicy
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaNotificationPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: NotificationPolicySynchronized, status: 'True'}]}}, expect: {status: Current}}
  - restart: true
    patch: {status: {conditions: [
      {type: NotificationPolicySynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaNotificationTemplate
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaNotificationTemplate, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: NotificationTemplateSynchronized, status: 'True'}]}}
    expect: {status: Current}
  - restart: true
    patch: {status: {conditions: [
      {type: NotificationTemplateSynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaServiceAccount
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaServiceAccount, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: ServiceAccountSynchronized, status: 'True'}]}}, expect: {status: Current}}
  - restart: true
    patch: {status: {conditions: [
      {type: ServiceAccountSynchronized, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed}
- name: GrafanaNotificationPolicyRoute
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaNotificationPolicyRoute, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: InvalidSpec, status: 'True', message: routes and routeSelector are both set}]}}
    expect: {status: Failed, messageContains: both set}
- name: a service account lasts as long as its last token
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaServiceAccount, metadata: {name: a}}
  steps:
  - expect: {status: InProgress}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {spec: {suspend: false}, status: {conditions: [{type: NoMatchingInstance, status: 'True'}]}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {conditions: [{type: InvalidSpec, status: 'True', reason: InvalidDuration}]}}, expect: {status: Failed}}
  - patch: {status: {conditions: [{type: ServiceAccountSynchronized, status: 'True'}],
      account: {tokens: [{expires: '2026-01-01T01:00:00Z'}, {expires: '2026-01-01T03:00:00Z'}]}}}
    expect: {status: Current}
  - {at: 2h, expect: {status: Current}}
  - {at: 4h, expect: {status: Failed}}
  - {patch: {status: {account: {tokens: [{expires: '2026-01-01T01:00:00Z'}, {name: lasting}]}}}, expect: {status: Current}}
- name: a GrafanaDashboard is explained by the Grafana that it selects
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, metadata: {name: a, namespace: shop}, spec: {instanceSelector: {matchLabels: {team: a}}}}
  related:
  - apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: culprit, namespace: shop, labels: {team: a}}
    status: {stage: deployment}
  expect: {status: InProgress, messageContains: Grafana/shop/culprit}
- name: the first status of a Grafana is a failed login
  object: &grafana {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, metadata: {name: a, namespace: shop, uid: g}}
  patch: {status: {stage: complete, stageStatus: failed, lastMessage: 'failed to authenticate with instance: connection refused'}}
  expect: {status: InProgress, reason: Grace}
- name: with every Pod down, only its Deployment shows it
  object: *grafana
  patch: {status: {stage: complete, stageStatus: success, replicas: 1, conditions: [{type: GrafanaReady, status: 'True'}]}}
  steps:
  - related:
    - &deployment
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: a-deployment, namespace: shop, ownerReferences: [{apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, name: a, uid: g}]}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    expect: {status: Current}
  - related: [{<<: *deployment, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}}]
    expect: {status: InProgress, reason: Held, messageContains: 0 of 1 replicas available}
