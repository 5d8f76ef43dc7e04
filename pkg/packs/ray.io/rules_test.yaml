rules: [rules.yaml]
tests:
- name: RayCluster needs its head and workers
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {desiredWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: 'False', reason: ContainersNotReady}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: head}
  - patch: {status: {state: ready, readyWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: 'True'}]}}
    expect: {status: Current, messageContains: '2 of 2'}
  - {patch: {metadata: {generation: 2}, status: {observedGeneration: 1}}, expect: {status: Current}}
  - {patch: {status: {readyWorkerReplicas: 1}}, expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 2'}}
  - patch: {status: {conditions: [{type: ReplicaFailure, status: 'True', message: exceeded quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: exceeded quota}}
  - patch: {status: {conditions: [{type: HeadPodReady, status: 'False', reason: CrashLoopBackOff}]}}
    expect: {status: Failed, messageContains: CrashLoopBackOff}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, reason: Suspended}}

- name: RayJob ends
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {jobDeploymentStatus: Suspended}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {jobDeploymentStatus: Retrying, jobStatus: FAILED}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {jobDeploymentStatus: Failed, message: exit code 1}}
    expect: {status: Failed, messageContains: exit code 1}
  - {patch: {status: {jobDeploymentStatus: Complete}}, expect: {status: Failed}}
  - {patch: {status: {jobStatus: SUCCEEDED, message: null}}, expect: {status: Current}}

- name: RayService serves and is upgraded
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Initializing}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: UpgradeInProgress, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: another cluster}
  - patch: {status: {pendingServiceStatus: {applicationStatuses: {shop: {status: DEPLOY_FAILED}}}}}
    expect: {status: InProgress, reason: Grace, messageContains: shop}
  - patch: {status: {pendingServiceStatus: null, conditions: [{type: Ready, status: 'False', reason: InitializingTimeout, message: not ready in time}]}}
    expect: {status: Failed, messageContains: not ready in time}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, reason: Suspended}}
- name: the first status of a RayCluster has no head
  object: &cluster {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 1}}
  patch: {status: {conditions: [{type: HeadPodReady, status: 'False', reason: HeadPodNotFound}, {type: RayClusterProvisioned, status: 'False'}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down a RayCluster stays ready and provisioned
  object: *cluster
  patch:
    status:
      state: ready
      conditions:
      - {type: HeadPodReady, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2025-12-31T23:58:00Z'}
      - {type: RayClusterProvisioned, status: 'True'}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 8m}
  - {at: 8m, expect: {status: Failed}}
- name: a RayCluster waits for more workers
  object: *cluster
  patch:
    spec: {workerGroupSpecs: [{replicas: 2, maxReplicas: 4}]}
    status: {observedGeneration: 1, state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2}
  steps:
  - expect: {status: Current}
  - patch: {metadata: {generation: 2}, spec: {workerGroupSpecs: [{replicas: 3, maxReplicas: 4}]}}
    expect: {status: InProgress, messageContains: new number of workers}
  - {patch: {spec: {workerGroupSpecs: [{replicas: 3, maxReplicas: 2}]}}, expect: {status: Current}}
- name: an edit of a RayService waits for Ready to follow
  object: &service {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}}
  patch: {status: {serviceStatus: Running, conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}
  expect: {status: InProgress, messageContains: has not seen this generation}
- name: a refusal does not fail the spec that mends it
  object: *service
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: ValidationFailed, message: no head group}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no head group}}
  - patch: {metadata: {generation: 3}, status: {observedGeneration: 3}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not serving yet}
- name: the first status of a RayService is Initializing
  object: *service
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: Initializing}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: a RayService with every Pod down for hours fails at the first look
  object: *service
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: ZeroServeEndpoints, lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
  expect: {status: Failed, reason: GraceExpired}
