rules: [rules.yaml]
packs: [apps]
tests:
- name: "Kiali: a failure lasts through its retry"
  object: {apiVersion: kiali.io/v1alpha1, kind: Kiali, metadata: {name: demo, generation: 1}}
  steps: &kiali
  - patch: {status: {progress: {message: 2. Creating roles}, conditions: [{type: Running, status: 'True', reason: Running}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: Creating roles}
  - at: 1m
    patch: {status: {conditions: [{type: Running, status: 'False', reason: Running}, {type: Failure, status: 'True', reason: Failed, message: bad version}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 6m
    patch: {status: {conditions: [{type: Running, status: 'True', reason: Running}, {type: Failure, status: 'True', reason: Failed, message: bad version}]}}
    expect: {status: Failed, messageContains: bad version}
  - at: 7m
    patch: {status: {conditions: [{type: Running, status: 'True', reason: Successful}, {type: Successful, status: 'True', reason: Successful}, {type: Failure, status: 'False'}]}}
    expect: {status: Current}
- name: "OSSMConsole: a failure lasts through its retry"
  object: {apiVersion: kiali.io/v1alpha1, kind: OSSMConsole, metadata: {name: demo, generation: 1}}
  steps: *kiali
- name: "Kiali: an older release has only Running"
  object: {apiVersion: kiali.io/v1alpha1, kind: Kiali, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: Running, status: 'True', reason: Successful}]}}, expect: {status: Current}}
- name: a failed run is dated by its condition
  object:
    apiVersion: kiali.io/v1alpha1
    kind: Kiali
    metadata: {name: a}
    status: {conditions: [{type: Failure, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: the first status is that of a run
  object: &server {apiVersion: kiali.io/v1alpha1, kind: Kiali, metadata: {name: a, namespace: operators}, spec: {version: v2.4}}
  patch: {status: {conditions: [{type: Running, status: 'True', reason: Running}]}}
  expect: {status: InProgress}
- name: a change of version waits for its run
  object: *server
  patch: &installed
    status: {specVersion: v2.4, deployment: {instanceName: kiali, namespace: mesh}, conditions: [{type: Successful, status: 'True'}]}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {version: v2.11}}, expect: {status: InProgress, messageContains: for version v2.4}}
- name: with every Pod down the last run is still Successful
  object: *server
  patch: *installed
  related:
  - &down
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: kiali, namespace: mesh, generation: 1}
    spec: {replicas: 1}
    status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
  - {<<: *down, metadata: {name: ossmconsole, namespace: mesh, generation: 1}}
  steps:
  - expect: {status: InProgress, reason: Held, messageContains: Deployment/mesh/kiali}
  - {patch: {spec: {deployment: {remote_cluster_resources_only: true}}}, expect: {status: Current}}
  - patch: {kind: OSSMConsole, spec: {deployment: null}}
    expect: {status: InProgress, reason: Held, messageContains: Deployment/mesh/ossmconsole}
