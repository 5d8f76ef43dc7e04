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
  - {at: 5m, expect: {status: Failed, messageContains: exceeded quota}}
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
