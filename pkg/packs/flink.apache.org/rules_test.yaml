rules: [rules.yaml]
tests:
- name: a job starts, restarts, is suspended and breaks
  object: &flink
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkDeployment
    metadata: {name: counts}
    spec: {job: {state: running}}
    status: {lifecycleState: DEPLOYED, jobManagerDeploymentStatus: DEPLOYING, reconciliationStatus: {state: DEPLOYED}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}}}, expect: {status: Current}}
  - {patch: {status: {jobStatus: {state: RESTARTING}}}, expect: {status: InProgress, messageContains: RESTARTING}}
  - {patch: {spec: {job: {state: suspended}}}, expect: {status: InProgress}}
  - {patch: {status: {lifecycleState: SUSPENDED, jobManagerDeploymentStatus: MISSING, jobStatus: {state: FINISHED}}}, expect: {status: Current}}
  - {patch: {spec: {job: {state: running}}}, expect: {status: InProgress}}
  - {patch: {status: {jobManagerDeploymentStatus: ERROR, error: no such image}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: no such image}}
- name: a rollback is final
  object: *flink
  patch: {status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}, reconciliationStatus: {state: ROLLED_BACK}}}
  expect: {status: Failed, messageContains: rolled back}
- name: a session cluster needs no job
  object: *flink
  patch: {spec: {job: null}, status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY}}
  expect: {status: Current}
- name: an edit that fails validation never advances observedGeneration
  object:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkDeployment
    metadata: {name: a, generation: 2}
    status: {observedGeneration: 1, lifecycleState: STABLE, jobManagerDeploymentStatus: READY, reconciliationStatus: {state: DEPLOYED}}
  steps:
  - expect: {status: InProgress, messageContains: generation 2}
  - {patch: {status: {reconciliationStatus: {state: ROLLED_BACK}}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {error: '{"type":"org.apache.flink.kubernetes.operator.exception.ValidationException","message":"no such mode"}'}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, expect: {status: Failed, messageContains: no such mode}}
- name: a FlinkDeployment is explained by its Deployment
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}
- name: the first status comes before anything is deployed
  object: *flink
  patch: {status: {lifecycleState: UPGRADING, jobManagerDeploymentStatus: MISSING, reconciliationStatus: {state: UPGRADING},
    conditions: &stopped [{type: Running, status: 'False', lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down, a stable job has failed since it stopped running
  object: *flink
  patch: {status: {lifecycleState: STABLE, jobStatus: {state: RECONCILING}, conditions: *stopped}}
  expect: {status: Failed, reason: GraceExpired, messageContains: RECONCILING}
- name: a batch job that has finished is not down
  object: *flink
  patch: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: MISSING, jobStatus: {state: FINISHED}, conditions: *stopped}}
  expect: {status: Current}
- name: without conditions, a restart is dated by the job
  object: *flink
  patch: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {state: RESTARTING, updateTime: '1767225540000'}}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 3m}
