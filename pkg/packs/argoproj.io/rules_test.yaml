rules: [rules.yaml]
packs: [apps, core]
tests:
- name: a canary is released, edited, paused, promoted and aborted
  object: &rollout
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, generation: 1}
    spec: {replicas: 2, strategy: {canary: {}}}
  steps:
  - expect: {status: InProgress}
  - patch: &promoted
      status: {observedGeneration: '1', phase: Healthy, currentPodHash: a, stableRS: a, replicas: 2, updatedReplicas: 2, availableReplicas: 2}
    expect: {status: Current, messageContains: 2 of 2 replicas updated}
  - patch: {metadata: {generation: 2}}
    expect: {status: InProgress, messageContains: generation 2}
  - patch: {status: {observedGeneration: '2', phase: Paused, message: CanaryPauseStep, currentPodHash: b, controllerPause: true, pauseConditions: [{reason: CanaryPauseStep}]}}
    expect: {status: InProgress, reason: Suspended, messageContains: CanaryPauseStep}
  - patch: {status: {pauseConditions: null}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {phase: Progressing, controllerPause: null, message: waiting for all steps to complete}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {phase: Degraded, abort: true, message: 'RolloutAborted: too many errors', conditions: [{type: Progressing, status: 'False', reason: RolloutAborted}]}}
    expect: {status: Failed, messageContains: too many errors}
  # A retry clears abort, and the condition follows.
  - {patch: {status: {abort: null}}, expect: {status: InProgress, messageContains: the last failure is over}}
  - patch: {metadata: {generation: 3}, status: {abort: true}}
    expect: {status: InProgress}
- name: a missed deadline does not fail the rollback that ends it
  object: *rollout
  patch: *promoted
  steps:
  - patch: {status: {phase: Degraded, currentPodHash: b, replicas: 4,
      conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}}
    expect: {status: Failed}
  - patch: {metadata: {generation: 2}, status: {observedGeneration: '2', currentPodHash: a, replicas: 2}}
    expect: {status: InProgress, messageContains: the last failure is over}
  - {patch: {status: {availableReplicas: 0}}, expect: {status: Failed}}
- name: a Rollout's first status
  object: *rollout
  patch: {status: {observedGeneration: '1', phase: Progressing, message: more replicas need to be updated, currentPodHash: a, stableRS: a}}
  expect: {status: InProgress}
- name: a Rollout with every Pod down
  object: *rollout
  patch: *promoted
  steps:
  - patch: {status: {phase: Progressing, message: updated replicas are still becoming available, availableReplicas: null}}
    expect: {status: InProgress}
- name: a missing Service gets time to appear
  object: *rollout
  patch: {status: {observedGeneration: '1', phase: Degraded, conditions: [{type: InvalidSpec, status: 'True', message: service web not found}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: service web not found}}
- name: an edit of the referenced workload is not yet seen
  object: *rollout
  patch: *promoted
  steps:
  - patch: {metadata: {annotations: {rollout.argoproj.io/workload-generation: '5'}}, status: {workloadObservedGeneration: '4'}}
    expect: {status: InProgress, messageContains: referenced workload}
  - {patch: {status: {workloadObservedGeneration: '5'}}, expect: {status: Current}}
- name: a manual pause holds only an unpromoted revision
  object: *rollout
  patch: *promoted
  steps:
  - {patch: {spec: {paused: true}, status: {phase: Paused}}, expect: {status: Current}}
  - {patch: {status: {availableReplicas: 1}}, expect: {status: InProgress}}
  - {patch: {status: {availableReplicas: 2, currentPodHash: b}}, expect: {status: InProgress, reason: Suspended}}
- name: a canary from before v1.0 has no phase and a hash for a generation
  object: *rollout
  patch: {status: {observedGeneration: 5d9f7, currentPodHash: a, canary: {stableRS: a}, replicas: 3, updatedReplicas: 2, availableReplicas: 3}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {replicas: 2, availableReplicas: 2}}, expect: {status: Current}}
  - {patch: {status: {observedGeneration: '7654321098'}}, expect: {status: Current}}
  - {patch: {spec: {restartAt: '2026-01-01T00:00:00Z'}}, expect: {status: InProgress}}
  - patch: {status: {availableReplicas: 1, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: timed out}]}}
    expect: {status: Failed, messageContains: timed out}
- name: blue-green from before v1.0 waits for the cutover and its analysis
  object: *rollout
  patch:
    spec: {strategy: {canary: null, blueGreen: {activeService: web}}}
    status: {currentPodHash: b, stableRS: a, blueGreen: {activeSelector: a}, replicas: 4, updatedReplicas: 2, availableReplicas: 2}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {blueGreen: {activeSelector: b}}}, expect: {status: InProgress}}
  - {patch: {status: {stableRS: b}}, expect: {status: Current}}

- name: an AnalysisRun ends
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: smoke}}
  steps: &run
  - {patch: {status: {phase: Running}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Successful}}, expect: {status: Current}}
  - {patch: {status: {phase: Inconclusive}}, expect: {status: Failed}}
  - {patch: {status: {phase: Error, message: no data}}, expect: {status: Failed, messageContains: 'Error: no data'}}
- name: an Experiment ends
  object: {apiVersion: argoproj.io/v1alpha1, kind: Experiment, metadata: {name: trial}}
  steps: *run

- name: a Workflow is resumed and ends
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: build}, spec: {suspend: true}, status: {phase: Running}}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {patch: {spec: {suspend: false}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed, message: exit code 1}}, expect: {status: Failed, messageContains: exit code 1}}
- name: a CronWorkflow is healthy until it reports an error
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: nightly}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - patch: {spec: {suspend: false}, status: {conditions: [{type: SpecError, status: 'True', message: template not found}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: template not found}}

- name: an ApplicationSet rolls out, then its generator breaks
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: apps}}
  steps:
  - patch: {status: {conditions: [{type: ResourcesUpToDate, status: 'True'}, {type: RolloutProgressing, status: 'True', message: step 2}]}}
    expect: {status: InProgress, messageContains: step 2}
  - {patch: {status: {conditions: [{type: ResourcesUpToDate, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: ErrorOccurred, status: 'True', message: cannot reach Git}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: cannot reach Git}}

- name: an EventBus is deployed, then given a bad spec
  object: {apiVersion: argoproj.io/v1alpha1, kind: EventBus, metadata: {name: default}}
  steps:
  - &undeployed {patch: {status: {conditions: [{type: Deployed, status: Unknown}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: Configured, status: 'True'}, {type: Deployed, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Configured, status: 'False', message: no backend given}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no backend given}}
- name: an EventSource loses its bus
  object: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, metadata: {name: hook}}
  steps:
  - *undeployed
  - {patch: {status: {conditions: [{type: SourcesProvided, status: 'True'}, {type: Deployed, status: 'True'}]}}, expect: {status: Current}}
  - &nobus
    patch: {status: {conditions: [{type: Deployed, status: 'False', message: no such bus}]}}
    expect: {status: InProgress, reason: Grace}
  - &expired {at: 2m, expect: {status: Failed, messageContains: no such bus}}
- name: a Sensor loses its bus
  object: {apiVersion: argoproj.io/v1alpha1, kind: Sensor, metadata: {name: hook}}
  steps:
  - *undeployed
  - patch: {status: {conditions: [{type: DependenciesProvided, status: 'True'}, {type: TriggersProvided, status: 'True'}, {type: Deployed, status: 'True'}]}}
    expect: {status: Current}
  - *nobus
  - *expired
- name: a Sensor with every Pod down is held by its Deployment
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Sensor
    metadata: {name: hook, namespace: events, uid: hook}
    status: {conditions: [{type: DependenciesProvided, status: 'True'}, {type: TriggersProvided, status: 'True'}, {type: Deployed, status: 'True'}]}
  steps:
  - related:
    - &eventPods
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: hook-1, namespace: events, generation: 1, ownerReferences: [{kind: Sensor, name: hook, uid: hook}]}
      spec: {replicas: 1}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {status: Current}
  - related: [&eventPodsDown {<<: *eventPods, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}}]
    expect: {status: InProgress, reason: Held, messageContains: Deployment/events/hook-1}
- name: an EventSource's first status says Deployed before it has a Pod
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: EventSource
    metadata: {name: hook, namespace: events, uid: hook}
    status: {conditions: [{type: SourcesProvided, status: 'True'}, {type: Deployed, status: 'True'}]}
  related: [{<<: *eventPods, metadata: {name: hook-1, namespace: events, ownerReferences: [{kind: EventSource, name: hook, uid: hook}]}, status: {}}]
  expect: {status: InProgress, reason: Held}
- name: an EventBus with every Pod down is held by its StatefulSet
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: EventBus
    metadata: {name: hook, namespace: events, uid: hook}
    status: {conditions: [{type: Configured, status: 'True'}, {type: Deployed, status: 'True'}]}
  related: [{<<: *eventPodsDown, kind: StatefulSet, metadata: {name: hook-1, namespace: events, ownerReferences: [{kind: EventBus, name: hook, uid: hook}]}}]
  expect: {status: InProgress, reason: Held, messageContains: StatefulSet/events/hook-1}

- name: an ApplicationSet's old error does not abort its fix
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: a, generation: 2}
    status: {conditions: [{type: ErrorOccurred, status: 'True', lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, reason: GraceExpired}}

- name: an error of a CronWorkflow's earlier spec does not fail the edit that mends it
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: CronWorkflow
    metadata:
      name: nightly
      managedFields:
      - &cronSpec {manager: helm, time: '2025-12-30T00:00:00Z', fieldsV1: {'f:spec': {'f:workflowSpec': {}}}}
      - &cronStatus {manager: workflow-controller, time: '2025-12-31T03:00:00Z', fieldsV1: {'f:status': {'f:conditions': {}}}}
    status: {conditions: [{type: SubmissionError, status: 'True', message: no such parameter}]}
  steps:
  - expect: {status: Failed, messageContains: no such parameter}
  - patch: {metadata: {managedFields: [{<<: *cronSpec, time: '2026-01-01T00:00:00Z'}, *cronStatus]}}
    expect: {status: Current, messageContains: edited since the last run}
  - at: 3h
    patch: {metadata: {managedFields: [{<<: *cronSpec, time: '2026-01-01T00:00:00Z'}, {<<: *cronStatus, time: '2026-01-01T03:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3h2m, expect: {status: Failed}}

- name: an Application is synced, edited, degrades and is mended
  object: &application
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec: {source: {repoURL: 'https://git.example/r', path: shop, targetRevision: v1, directory: {recurse: false}}}
    status:
      health: {status: Healthy}
      sync: {status: Synced, revision: aaa, comparedTo: {source: {repoURL: 'https://git.example/r', path: shop, targetRevision: v1}}}
  steps:
  - expect: {status: Current, messageContains: Healthy and Synced}
  - {patch: {spec: {source: {targetRevision: v2}}}, expect: {status: InProgress, messageContains: edited source}}
  - patch: {status: {sync: {status: OutOfSync, comparedTo: {source: {targetRevision: v2}}}}}
    expect: {status: InProgress, messageContains: Healthy and OutOfSync}
  - patch: {status: {sync: {status: Synced}, operationState: {phase: Running, message: waiting for a hook}}}
    expect: {status: InProgress, messageContains: 'sync Running: waiting for a hook'}
  - {patch: {status: {health: {status: Suspended}, operationState: {phase: Succeeded}}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {status: {health: {status: Degraded, lastTransitionTime: '2026-01-01T00:00:00Z'}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, restart: true, expect: {status: Failed, messageContains: Degraded and Synced}}
  - {at: 1h, patch: {status: {operationState: {phase: Running, startedAt: '2026-01-01T01:00:00Z'}}}, expect: {status: InProgress, reason: NoMatch}}
  - at: 61m
    restart: true
    patch: {status: {operationState: {phase: Succeeded, finishedAt: '2026-01-01T01:01:00Z'}}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {health: {status: Healthy}}}, expect: {status: Current}}
- name: an Application's generation rises with every status write, and its window still closes
  object: *application
  steps:
  - patch: {metadata: {generation: 7}, status: {health: {status: Degraded, lastTransitionTime: '2026-01-01T00:00:00Z'}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, patch: {metadata: {generation: 8}, status: {reconciledAt: '2026-01-01T00:02:00Z'}}, expect: {status: InProgress}}
  - {at: 4m, patch: {metadata: {generation: 9}, status: {reconciledAt: '2026-01-01T00:04:00Z'}}, expect: {status: InProgress}}
  - {at: 6m, patch: {metadata: {generation: 10}, status: {reconciledAt: '2026-01-01T00:06:00Z'}}, expect: {status: Failed}}
- name: a failed sync counts while its revision is wanted
  object: *application
  steps:
  - patch: {status: {sync: {status: OutOfSync}, operationState: {phase: Running, retryCount: 2, startedAt: '2025-12-31T23:59:00Z',
      message: the webhook refused, syncResult: {revision: aaa}}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, patch: {status: {operationState: {phase: Failed}}}, expect: {status: Failed, messageContains: the webhook refused}}
  - {patch: {status: {sync: {revision: bbb}}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {sync: {revision: aaa, status: Synced}}}, expect: {status: Current}}
  - patch: {status: {operationState: {syncResult: {resources: [{hookType: PostSync, hookPhase: Failed}]}}}}
    expect: {status: Failed}
- name: an Application's errors count, and its warnings do not
  object: *application
  steps:
  - {patch: {status: {conditions: [{type: OrphanedResourceWarning, message: 2 orphans}]}}, expect: {status: Current}}
  - patch: {spec: {source: {repoURL: 'https://git.example/other'}},
      status: {conditions: [{type: InvalidSpecError, message: repo not permitted, lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, expect: {status: Failed, messageContains: 'InvalidSpecError: repo not permitted'}}
- name: an edit of one of several sources is noticed
  object: *application
  steps:
  - patch: {spec: {source: null, sources: &sources [{repoURL: a, chart: c, targetRevision: '1'}, {repoURL: b, ref: values}]},
      status: {sync: {comparedTo: {source: {repoURL: '', path: null, targetRevision: null}, sources: *sources}}}}
    expect: {status: Current}
  - {patch: {spec: {sources: [{repoURL: a, chart: c, targetRevision: '2'}, {repoURL: b, ref: values}]}}, expect: {status: InProgress}}
- name: any part of a source or of the destination is an edit, and what the copy loses is none
  object: *application
  patch:
    spec:
      destination: {name: east, namespace: shop}
      source:
        helm: {skipCrds: false, valueFiles: [], parameters: [{name: note, value: '', forceString: false}],
          valuesObject: {image: {tag: '1', digest: null}, probe: {only: null}}}
        kustomize: {}
    status: {sync: {comparedTo: {destination: {name: east, server: 'https://east.example', namespace: shop},
      source: {helm: {parameters: [{name: note}], valuesObject: {image: {tag: '1'}, probe: {}}}}}}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {source: {helm: {valuesObject: {image: {tag: '2'}}}}}}, expect: &editedSource {status: InProgress, messageContains: edited source}}
  - {patch: {spec: {source: {helm: {valuesObject: {image: {tag: '1'}, ingress: false}}}}}, expect: *editedSource}
  - {patch: {spec: {source: {helm: {valuesObject: {ingress: null, image: null, sidecar: {tag: '1'}}}}}}, expect: *editedSource}
  - {patch: {spec: {source: {helm: {valuesObject: {sidecar: null, image: {tag: '1'}}}}}}, expect: {status: Current}}
  - {patch: {spec: {source: {helm: {skipCrds: true}}}}, expect: *editedSource}
  - {patch: {spec: {source: {helm: {skipCrds: null, parameters: [{name: note, value: a}]}}}}, expect: *editedSource}
  - {patch: {spec: {source: {helm: {parameters: [{name: note}]}, kustomize: {images: ['app:2']}}}}, expect: *editedSource}
  - {patch: {spec: {source: {kustomize: null, plugin: {env: [{name: A, value: b}]}}}}, expect: *editedSource}
  - {patch: {spec: {source: {plugin: null}}}, expect: {status: Current}}
  - {patch: {spec: {destination: {namespace: null}}}, expect: &editedDestination {status: InProgress, messageContains: edited destination}}
  - {patch: {spec: {destination: {namespace: shop, name: west}}}, expect: *editedDestination}
  - {patch: {spec: {destination: {name: null, server: 'https://west.example'}}}, expect: *editedDestination}
- name: the failures of the previous source do not fail the edit that mends it
  object: *application
  steps:
  - patch: {status: {conditions: [{type: SyncError, lastTransitionTime: '2025-12-31T00:00:00Z'}], sync: {status: OutOfSync},
      operationState: {phase: Failed, startedAt: '2025-12-31T00:00:00Z',
        syncResult: {revision: aaa, source: {repoURL: 'https://git.example/r', path: shop, targetRevision: v1}}}}}
    expect: {status: Failed}
  - {patch: {spec: {source: {path: mended}}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: null, sync: {comparedTo: {source: {path: mended}}}}}, expect: {status: InProgress, reason: NoMatch}}
- name: one look dates an invalid spec by its last edit
  object: *application
  patch:
    metadata: {generation: 9, managedFields: [{manager: kubectl, time: '2025-12-31T23:59:00Z', fieldsV1: {'f:spec': {}}}]}
    spec: {source: {repoURL: 'https://git.example/other'}}
    status: {conditions: [{type: InvalidSpecError, lastTransitionTime: '2025-12-31T00:00:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 3m}
- name: a hydrated Application waits for the hydrator, and fails with it
  object: *application
  patch:
    spec: {source: null, sourceHydrator: &hydrator {drySource: {repoURL: 'https://git.example/r', path: dry, targetRevision: main},
      syncSource: {path: shop, targetBranch: v1}}}
    status: {sourceHydrator: {currentOperation: {phase: Hydrated, sourceHydrator: *hydrator}}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {sourceHydrator: {drySource: {path: other}}}}, expect: *editedSource}
  - patch: {status: {sourceHydrator: {currentOperation: {phase: Hydrating, sourceHydrator: {drySource: {path: other}}}}}}
    expect: {status: InProgress, messageContains: hydrating}
  - patch: {status: {sourceHydrator: {currentOperation: {phase: Failed, message: no such path, finishedAt: '2026-01-01T00:00:00Z'}}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, expect: {status: Failed, messageContains: 'hydration failed: no such path'}}
  - patch: {spec: {sourceHydrator: {syncSource: {targetBranch: v2}}},
      status: {sourceHydrator: {currentOperation: {phase: Hydrated, sourceHydrator: {syncSource: {targetBranch: v2}}}}}}
    expect: *editedSource
- name: resources that automatic sync will never prune do not hold an Application back
  object: *application
  steps:
  - patch: {spec: {syncPolicy: {automated: {selfHeal: true}}}, status: {sync: {status: OutOfSync}, resources: [
      {version: v1, kind: ConfigMap, name: new, status: Synced}, {version: v1, kind: ConfigMap, name: old, status: OutOfSync, requiresPruning: true}]}}
    expect: {status: Current, messageContains: only pruning is left}
  - {patch: {spec: {syncPolicy: {automated: {prune: true}}}}, expect: {status: InProgress}}
- name: an Application is explained by its resources only if they are in this cluster
  object: *application
  related:
  - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: migrate, namespace: shop}, status: {phase: Error, message: no such table}}
  steps:
  - patch: {spec: {destination: {server: 'https://far.example'}}, status: {health: {status: Progressing},
      resources: [{group: argoproj.io, version: v1alpha1, kind: Workflow, namespace: shop, name: migrate}]}}
    expect: {status: InProgress}
  - {patch: {spec: {destination: {server: 'https://kubernetes.default.svc'}}}, expect: {status: InProgress, messageContains: no such table}}

- name: an ArgoCD starts, and then cannot be reconciled
  object: {apiVersion: argoproj.io/v1beta1, kind: ArgoCD, metadata: {name: gitops}}
  steps:
  - {patch: {status: {phase: Pending, server: Pending, sso: Unknown}}, expect: {status: InProgress, messageContains: server is Pending}}
  - {patch: {status: {phase: Available, server: Running, applicationSetController: Pending}}, expect: {status: InProgress}}
  - {patch: {status: {applicationSetController: Running}}, expect: {status: Current, messageContains: phase Available}}
  - patch: {status: {phase: Failed, conditions: [{type: Reconciled, status: 'False', message: illegal SSO, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: illegal SSO}}
  - {patch: {status: {phase: Pending, repo: Failed, conditions: null}}, expect: {status: Failed, messageContains: repo is Failed}}
- name: an ArgoCD's first status, which is also that with every Pod down
  object:
    apiVersion: argoproj.io/v1beta1
    kind: ArgoCD
    metadata: {name: gitops}
    status: {phase: Pending, applicationController: Pending, redis: Pending, repo: Pending, server: Pending, sso: Unknown,
      conditions: [{type: Reconciled, status: 'True', reason: Success}]}
  steps:
  - expect: {status: InProgress, messageContains: server is Pending}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}

- name: a Rollout is explained by its current revision alone
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop, uid: web, generation: 3}
    status: {observedGeneration: '2', phase: Progressing, currentPodHash: new}
  related:
  - &replicaSet
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: &old {name: web-old, namespace: shop, labels: {rollouts-pod-template-hash: old},
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: web}]}
    spec: {replicas: 2}
  - {<<: *replicaSet, metadata: &new {<<: *old, name: web-new, labels: {rollouts-pod-template-hash: new}}}
  - {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: *old, status: {phase: Failed, message: old errors}}
  - {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: *new, status: {phase: Failed, message: too slow}}
  steps:
  - expect: {status: InProgress, messageContains: generation 3}
  - {patch: {status: {observedGeneration: '3'}}, expect: {status: InProgress, messageContains: too slow}}
- name: a Workflow is explained by its Pod
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: a}]}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: an ApplicationSet is explained by its Applications only while it rolls them out
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: apps, namespace: argocd}}
  related:
  - apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: east, namespace: argocd, ownerReferences: [{kind: ApplicationSet, name: apps}]}
    status: {health: {status: Progressing}, sync: {status: Synced}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {conditions: [{type: RolloutProgressing, status: 'True'}]}}, expect: {status: InProgress, messageContains: Progressing and Synced}}

- name: a ReplicaSet that is being deleted does not fail its Rollout
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop, uid: web}, status: {phase: Progressing, currentPodHash: new}}
  steps:
  - related:
    - &starting {<<: *replicaSet, metadata: *new, status: {replicas: 2}}
    - &invalid
      apiVersion: v1
      kind: Pod
      metadata: {name: web-1, namespace: shop, ownerReferences: [{kind: ReplicaSet, name: web-new}]}
      status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: InvalidImageName}}}]}
    expect: {status: Failed, reason: CauseFailed}
  - related: [{<<: *starting, metadata: {<<: *new, deletionTimestamp: '2026-01-01T00:00:00Z'}}, *invalid]
    expect: {status: InProgress, reason: NoMatch}
- name: an AnalysisRun is explained by its Job, which does not decide
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: smoke, namespace: shop}, status: {phase: Running}}
  related:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: smoke.1, namespace: shop, ownerReferences: [{kind: AnalysisRun, name: smoke}]}
    status: {conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded}]}
  steps:
  - expect: {status: InProgress, messageContains: Job/shop/smoke.1}
  - {patch: {status: {phase: Successful}}, expect: {status: Current}}

# Recorded from the Rollouts controller; a script played the kubelet. Repeats are left out, as are fields that the rules do not
# read. The spans are model-labelled.
- name: a canary is released, updated, scaled, loses its Pods, is restarted, paused, edited, resumed and deleted
  recording: rollout-life.jsonl
  spans:
  - {never: [Failed, Unknown]}
  - {before: event 8, always: InProgress}
  - {from: event 8, before: event 9, always: Current}
  - {from: event 9, before: event 21, always: InProgress, eventually: {reason: Suspended}}
  - {from: event 21, before: event 22, always: Current}
  - {from: event 22, before: event 25, always: InProgress}
  - {from: event 26, before: event 31, always: InProgress}
  - {from: event 32, before: event 39, always: InProgress}
  - {from: event 41, before: event 43, always: Current}
  - {from: event 43, before: event 62, always: InProgress}
  - {from: event 62, before: event 63, always: Current}
  - {from: event 66, always: Terminating}
- name: a canary misses its deadline, and the next revision is promoted
  recording: rollout-deadline.jsonl
  spans:
  - {from: event 9, before: event 14, always: InProgress}
  - {from: event 14, before: event 15, always: {status: Failed, messageContains: ProgressDeadlineExceeded}}
  - {from: event 15, before: event 30, always: InProgress}
  - {from: event 30, always: Current}
- name: a blue-green update is aborted and rolled back, five times
  recording: rollout-undo.jsonl
  spans:
  - {from: event 6, before: event 7, always: &aborted {status: Failed, messageContains: RolloutAborted}}
  - {from: event 7, before: event 12, never: Failed, eventually: Current}
  - {from: event 12, before: event 13, always: *aborted}
  - {from: event 13, before: event 18, never: Failed, eventually: Current}
  - {from: event 18, before: event 19, always: *aborted}
  - {from: event 19, before: event 24, never: Failed, eventually: Current}
  - {from: event 24, before: event 25, always: *aborted}
  - {from: event 25, before: event 30, never: Failed, eventually: Current}
  - {from: event 30, before: event 31, always: *aborted}
  - {from: event 31, never: Failed, eventually: Current}
- name: a paused Rollout names the outage of its stable revision
  recording: rollout-stable-down.jsonl
  spans:
  - {from: event 17, always: {status: InProgress, reason: Suspended}}
  - {from: event 21, before: event 30, always: {messageContains: OOMKilled}}
  - {from: event 32, never: {messageContains: OOMKilled}}

# Recorded from Argo CD; a script played the kubelet. Writes that change only a running sync's details or the list of resources
# are left out, as are fields that the rules do not read. The spans are model-labelled.
- name: an Application with a null among its values is synced, given a new value and moved to another namespace
  recording: application-edits.jsonl
  spans:
  - {before: event 7, always: InProgress}
  - {from: event 7, before: event 8, always: Current}
  - {from: event 8, before: event 14, always: InProgress, eventually: *editedSource}
  - {from: event 14, before: event 15, always: Current}
  - {from: event 15, before: event 25, always: InProgress, eventually: *editedDestination}
  - {from: event 25, always: Current}
- name: an Application with two sources is Healthy and Synced while its PostSync hook fails, and is mended
  recording: application-hook.jsonl
  spans:
  - {before: 4m, always: InProgress}
  - {from: 5m, before: event 13, always: {status: Failed, messageContains: sync Failed}}
  - {from: event 13, before: event 18, always: InProgress}
  - {from: event 18, always: Current}
- name: an ApplicationSet is edited, given a branch that does not exist, and mended
  recording: applicationset.jsonl
  spans:
  - {before: event 3, always: InProgress}
  - {from: event 3, before: event 5, always: Current}
  - {from: event 6, before: 5m, always: {reason: Grace}}
  - {from: 6m, before: event 7, always: {status: Failed, messageContains: error generating params from git}}
  - {from: event 7, never: Failed, eventually: Current}
- name: an Application is given an image that cannot be pulled and a path that does not exist, and each is rolled back
  recording: application-faults.jsonl
  spans:
  - {from: event 8, before: event 24, never: Current}
  - {from: event 14, before: event 17, always: {messageContains: Degraded and Synced}}
  - {from: event 17, before: event 26, never: Failed, eventually: Current}
  - {from: event 26, before: event 28, never: Current, eventually: {status: Failed, messageContains: app path does not exist}}
  - {from: event 28, never: Failed, eventually: Current}
