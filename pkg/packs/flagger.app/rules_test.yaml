rules: [rules.yaml]
packs: [apps, core]
tests:
- name: a Canary is promoted, then rolled back
  object: &canary {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web}, status: {phase: Initializing}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Initialized}}, expect: {status: Current}}
  - {patch: {status: {phase: WaitingPromotion}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, conditions: [{type: Promoted, status: 'False', message: analysis failed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: analysis failed}}
- name: a suspended Canary releases dependants only between runs
  object: *canary
  patch: {spec: {suspend: true}}
  steps:
  - expect: {status: InProgress, messageContains: suspended}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current, reason: Suspended}}
- name: a Canary is explained by its target
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, namespace: shop}, spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: culprit}}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}

- name: a Canary's first status
  object: *canary
  expect: {status: InProgress, messageContains: Initializing}

- name: an edit of the target holds a Canary before Flagger notices it
  object: &promoted
    apiVersion: flagger.app/v1beta1
    kind: Canary
    metadata: {name: web, namespace: shop, uid: canary, generation: 1}
    spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
    status: {phase: Initialized, canaryWeight: 0, lastAppliedSpec: 9c99f9dcf, lastPromotedSpec: 9c99f9dcf, trackedConfigs: {}}
  steps:
  # The target's last Pod is still there.
  - related:
    - &target
      apiVersion: apps/v1
      kind: Deployment
      metadata: &targetMeta {name: web, namespace: shop, generation: 2}
      spec: {replicas: 0, template: &template {metadata: {labels: {app: web}}, spec: &ok {containers: [{name: app, image: 'registry.example/app:ok'}]}}}
      status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    - &primary
      apiVersion: apps/v1
      kind: Deployment
      metadata: &primaryMeta {name: web-primary, namespace: shop, generation: 1, ownerReferences: [{kind: Canary, name: web, uid: canary}]}
      spec: {replicas: 1, template: &copy {metadata: {labels: {app: web-primary}, annotations: {flagger-id: 477709da}}, spec: *ok}}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {status: Current}
  - at: 15s
    related:
    - &edited {<<: *target, spec: {replicas: 0, template: {<<: *template, spec: &ok2 {containers: [{name: app, image: 'registry.example/app:ok-2'}]}}}}
    - *primary
    expect: {status: InProgress, reason: Held, messageContains: web differs from web-primary}
  - {at: 19s, patch: {status: {phase: Progressing, lastAppliedSpec: 59b575687b}}, expect: {status: InProgress, reason: NoMatch}}
  - at: 79s
    patch: {status: {phase: Succeeded, lastPromotedSpec: 59b575687b}}
    related: [*edited, {<<: *primary, spec: {replicas: 1, template: {<<: *copy, spec: *ok2}}}]
    expect: {status: Current}
- name: a Canary is held while its primary has every Pod down
  object: *promoted
  steps:
  - {related: [*target, *primary], expect: {status: Current}}
  - related: [*target, &down {<<: *primary, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}}]
    expect: {status: InProgress, reason: Held, messageContains: 'Deployment/shop/web-primary: 0 of 1 replicas available'}
- name: a revert ends the failure, although the phase stays
  object: *promoted
  patch: {status: {phase: Failed, lastAppliedSpec: 659b8b6945, lastPromotedSpec: 7db7cf47cf}}
  steps:
  - related:
    - &broken {<<: *target, spec: {replicas: 0, template: {<<: *template, spec: &nopull {containers: [{name: app, image: 'registry.example/app:nopull'}]}}}}
    - *primary
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed}}
  - {at: 2m14s, related: [*target, *primary], expect: {status: InProgress}}
  - {at: 4m10s, patch: {status: {lastAppliedSpec: 7db7cf47cf}}, expect: {status: Current, reason: Suppressed}}
- name: a Canary that was never promoted stays failed, although its primary has the target's template
  object: *promoted
  patch: {status: {phase: Failed, lastAppliedSpec: 7bc74794bd, lastPromotedSpec: null}}
  related: [*broken, {<<: *down, spec: {replicas: 1, template: {<<: *copy, spec: *nopull}}}]
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed}}

- name: a promotion that left the traffic on the target is no revert
  object: *promoted
  patch: {status: {phase: Failed, lastAppliedSpec: other, canaryWeight: 100}}
  related: [*target, *primary]
  expect: {status: InProgress, reason: Grace}
- name: a Canary fails with its primary
  object: *promoted
  related:
  - *target
  - {<<: *primary, status: {observedGeneration: 1, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}}
  expect: {status: Failed, reason: CauseFailed}
- name: an edit that Flagger never notices fails after an hour
  object: *promoted
  related: [*edited, *primary]
  steps:
  - expect: {status: InProgress, reason: Held}
  - {at: 59m, expect: {status: InProgress}}
  - {at: 1h, expect: {status: Failed}}
- name: a missing primary is named
  object: *promoted
  related: [*target]
  expect: {status: InProgress, messageContains: web-primary does not exist}
- name: a suspended Canary is Current while it is healthy and unedited, and gets a whole window when resumed
  object: *promoted
  patch: {spec: {suspend: true}}
  steps:
  - {related: [*target, *primary], expect: {status: Current, reason: Suspended}}
  - {related: [*target, *down], expect: {status: InProgress, reason: Suspended}}
  - {related: [*edited, *primary], expect: {status: InProgress, reason: Suspended}}
  - {at: 2h, expect: {status: InProgress, reason: Suspended}}
  - {patch: {metadata: {generation: 2}, spec: {suspend: false}}, expect: {status: InProgress, reason: Held}}

- name: what Flagger changes in its copy is no edit, and the rest is
  object: *promoted
  steps:
  - related:
    - <<: *target
      spec:
        template:
          metadata: &richMeta {labels: {app: web, kustomize.toolkit.fluxcd.io/name: shop}, annotations: {sum: a}}
          spec: &rich
            containers: [&app {name: app, image: app, envFrom: [{secretRef: {name: keys}}], env: [{name: DB, value: db}]}]
            volumes: [{name: conf, configMap: {name: conf}}]
            topologySpreadConstraints: [{labelSelector: {matchLabels: {app: web}}}]
            affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}}]}}
    - &richPrimary
      <<: *primary
      spec:
        template:
          metadata:
            labels: {app: web-primary}
            annotations: {sum: a, flagger-id: 477709da, kubectl.kubernetes.io/restartedAt: '2025-12-01T00:00:00Z'}
          spec:
            containers: [{<<: *app, envFrom: [{secretRef: {name: keys-primary}}]}]
            volumes: [{name: conf, configMap: {name: conf-primary}}]
            topologySpreadConstraints: [{labelSelector: {matchLabels: {app: web-primary}}}]
            affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web-primary}}}]}}
    expect: {status: Current}
  - related: [*richPrimary, {<<: *target, spec: {template: {metadata: *richMeta, spec: {<<: *rich, volumes: [{name: conf, configMap: {name: conf-2}}]}}}}]
    expect: &differs {status: InProgress, reason: Held, messageContains: differs}
  - related: [*richPrimary, {<<: *target, spec: {template: {metadata: *richMeta, spec: {<<: *rich, containers: [{<<: *app, env: [{name: DB, value: db-primary}]}]}}}}]
    expect: *differs
  - related: [*richPrimary, {<<: *target, spec: {template: {metadata: *richMeta, spec: {<<: *rich, containers: [{<<: *app, resources: {limits: {cpu: '1'}}}]}}}}]
    expect: *differs
  - related: [*richPrimary, {<<: *target, spec: {template: {metadata: *richMeta, spec: {<<: *rich, nodeSelector: {disk: ssd}}}}}]
    expect: *differs
  - related: [*richPrimary, {<<: *target, spec: {template: {metadata: {<<: *richMeta, labels: {app: web, tier: front}}, spec: *rich}}}]
    expect: *differs
  - related: [*richPrimary, {<<: *target, spec: {template: {metadata: {<<: *richMeta, annotations: {}}, spec: *rich}}}]
    expect: *differs
  - related:
    - *richPrimary
    - {<<: *target, spec: {template: {metadata: {<<: *richMeta, annotations: {sum: a, kubectl.kubernetes.io/restartedAt: '2026-01-01T00:00:00Z'}}, spec: *rich}}}
    expect: *differs
- name: another writer's change to the primary is no edit of the target
  object: *promoted
  steps:
  - related:
    - {<<: *target, metadata: {<<: *targetMeta, managedFields: [&write {manager: helm, time: '2025-12-01T00:00:00Z', fieldsV1: {'f:spec': {'f:template': {}}}}]}}
    - &reloaded
      <<: *primary
      metadata: {<<: *primaryMeta, managedFields: [{<<: *write, manager: reloader, time: '2025-12-02T00:00:00Z'}]}
      spec: {template: {<<: *copy, metadata: {labels: {app: web-primary}, annotations: {reloaded: conf}}}}
    expect: {status: Current}
  - related: [*reloaded, {<<: *edited, metadata: {<<: *targetMeta, managedFields: [{<<: *write, time: '2025-12-03T00:00:00Z'}]}}]
    expect: *differs

- name: an edit of a ConfigMap holds a Canary, and its failure is no revert
  object: *promoted
  patch: {status: {trackedConfigs: {configmap/conf: 1a}}}
  steps:
  - related: &promotedConfig
    - *target
    - *primary
    - &conf {apiVersion: v1, kind: ConfigMap, metadata: {name: conf, namespace: shop}, data: {level: info}}
    - &confCopy {<<: *conf, metadata: {name: conf-primary, namespace: shop}}
    expect: {status: Current}
  - related: [*target, *primary, *confCopy, {<<: *conf, data: {level: debug}}]
    expect: {status: InProgress, reason: Held, messageContains: 'ConfigMap/shop/conf: it differs'}
  - {patch: {status: {phase: Failed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed}}
  - {at: 5m, related: *promotedConfig, restart: true, expect: {status: Current, reason: Suppressed}}
- name: a revert counts only if no Secret was written after its copy
  object: *promoted
  patch: {status: {phase: Failed, trackedConfigs: {secret/keys: 1a}}}
  steps:
  - related:
    - *target
    - *primary
    - &keys {apiVersion: v1, kind: Secret, metadata: {name: keys, namespace: shop, resourceVersion: '90'}}
    - &keysCopy {<<: *keys, metadata: {name: keys-primary, namespace: shop, resourceVersion: '100'}}
    expect: {status: Current, reason: Suppressed}
  - related: [*target, *primary, *keysCopy, {<<: *keys, metadata: {name: keys, namespace: shop, resourceVersion: '110'}}]
    expect: {status: InProgress, reason: Grace}

- name: a DaemonSet target
  object: *promoted
  patch: {spec: {targetRef: {kind: DaemonSet}}}
  steps:
  - related:
    - &agent {<<: *target, kind: DaemonSet, spec: {template: {<<: *template, spec: {<<: *ok, nodeSelector: {flagger.app/scale-to-zero: 'true'}}}}}
    - &agentCopy {<<: *primary, kind: DaemonSet, status: {observedGeneration: 1, desiredNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2}}
    expect: {status: Current}
  - related: [*agent, {<<: *agentCopy, status: {observedGeneration: 1, desiredNumberScheduled: 2}}]
    expect: {status: InProgress, reason: Held, messageContains: 0 of 2 Pods available}
  - {related: [{<<: *edited, kind: DaemonSet}, *agentCopy], expect: *differs}
  - {patch: {status: {phase: Failed, lastAppliedSpec: other}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, related: [*agent, *agentCopy], expect: {status: InProgress, reason: NoMatch}}
  - {at: 7m, patch: {status: {lastAppliedSpec: 9c99f9dcf}}, expect: {status: Current}}
- name: a Service target
  object: *promoted
  patch: {spec: {targetRef: {apiVersion: v1, kind: Service}}}
  steps:
  - related: &services
    - &service {apiVersion: v1, kind: Service, metadata: *targetMeta, spec: {clusterIP: 192.0.2.1, selector: {app: v1}, ports: [{port: 80}]}}
    - &serviceCopy {<<: *service, metadata: *primaryMeta, spec: {clusterIP: 192.0.2.2, selector: {app: v1}, ports: [{port: 80}]}}
    expect: {status: Current}
  - {related: [*serviceCopy, {<<: *service, spec: {selector: {app: v2}, ports: [{port: 80}]}}], expect: *differs}
  - {patch: {status: {phase: Failed, lastAppliedSpec: other}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, related: *services, expect: {status: InProgress, reason: NoMatch}}
  - {at: 7m, patch: {status: {lastAppliedSpec: 9c99f9dcf}}, expect: {status: Current}}
- name: a Knative target
  object: *promoted
  patch: {spec: {targetRef: {apiVersion: serving.knative.dev/v1, kind: Service}}}
  steps:
  - related:
    - &knative
      apiVersion: serving.knative.dev/v1
      kind: Service
      metadata: {name: web, namespace: shop, annotations: {flagger.app/primary-revision: web-1}}
      status: {latestCreatedRevisionName: web-1, conditions: [{type: Ready, status: 'True'}]}
    expect: {status: Current}
  - related: [{<<: *knative, status: {latestCreatedRevisionName: web-2}}]
    expect: {status: InProgress, reason: Held, messageContains: latest Revision}

# Recorded from Flagger; a script played the kubelet. The objects were sampled, so some writes are missing, as are fields that
# the rules do not read. The spans are model-labelled.
- name: three revisions are promoted, one through a gate and one after a suspension
  recording: life.jsonl
  spans:
  - {never: [Failed, Unknown]}
  - {before: event 6, always: InProgress}
  - {from: event 6, before: event 7, always: Current}
  - {from: event 7, before: event 9, always: {reason: Held, messageContains: life differs from life-primary}}
  - {from: event 9, before: event 16, always: InProgress}
  - {from: event 16, before: event 17, always: Current}
  - {from: event 17, before: event 27, always: InProgress}
  - {from: event 27, before: event 28, always: Current}
  - {from: event 28, before: event 40, always: InProgress, eventually: {reason: Suspended}}
  - {from: event 40, before: event 42, always: Current}
  - {from: event 42, always: Terminating}
- name: a target that never starts
  recording: born-broken.jsonl
  spans:
  - {before: 3m14s, always: InProgress}
  - {from: 3m14s, always: {status: Failed, messageContains: analysis failed}}
- name: the primary goes down twice, and the phase stays
  recording: primary-down.jsonl
  spans:
  - {from: event 11, before: event 15, always: Current}
  - {from: event 15, before: event 18, always: {reason: Held, messageContains: outage-primary}}
  - {from: event 18, before: event 21, always: Current}
  - {from: event 21, before: event 26, never: Current}
  - {from: event 26, always: Current}
- name: a revision fails its analysis, and is reverted
  recording: reverted.jsonl
  spans:
  - {from: event 7, before: 3m37s, always: InProgress}
  - {from: 3m37s, before: event 13, always: {status: Failed, messageContains: analysis failed}}
  - {from: event 13, never: Failed}
  - {from: event 15, always: Current}
