rules: [rules.yaml]
packs: [apps, core]
tests:
- name: 'bootstrap, upgrade and failover'
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, namespace: apps, generation: 1},
      spec: {instances: 2}}
  steps:
  - {patch: {status: {conditions: [{type: Initialized, status: 'True'}]}}, expect: {status: InProgress}}
  - patch: {status: {phase: Cluster in healthy state, instances: 2, readyInstances: 1, conditions: [
      {type: Ready, status: 'True'}]}}
    expect: {status: Current, messageContains: '1 of 2 instances ready'}
  - patch: {status: {phase: Upgrading cluster, conditions: [
      {type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {phase: Failing over, targetPrimaryTimestamp: '2025-12-31T23:59:00.000001Z'}}
    expect: {status: InProgress, reason: Grace}
  - {restart: true, at: 2m1s, expect: {status: Failed, messageContains: Failing over}}
- name: a healthy phase is not enough
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, namespace: apps, generation: 1},
      spec: {instances: 1}}
  steps:
  - patch: {status: {phase: Cluster in healthy state, instances: 1, readyInstances: 1, conditions: [
      {type: ContinuousArchiving, status: 'False', message: no bucket}]}}
    expect: {status: Current, messageContains: 'WAL archiving is failing: no bucket'}
  - {patch: {spec: {instances: 3}}, expect: {status: InProgress}}
  - patch: {spec: {instances: 1}, metadata: {annotations: {cnpg.io/hibernation: 'on'}}, status: {readyInstances: null}}
    expect: {status: InProgress, reason: Suspended}
  - patch: {metadata: {annotations: {cnpg.io/hibernation: 'off'}}}
    expect: {status: InProgress, messageContains: '0 of 1'}
- name: an unrecoverable cluster gets a window only when its pods may return
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {phase: Cluster is unrecoverable and needs manual intervention, phaseReason: No pods are active}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {phaseReason: Instance creation failed}}
    expect: {status: Failed, messageContains: Instance creation failed}
- name: Database
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Database, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &applied
  - expect: {status: InProgress}
  - {patch: {status: {applied: true, observedGeneration: 1}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: last applied at generation 1}}
  - {patch: {status: {applied: false, message: role does not exist}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: role does not exist}}
  - patch: {status: {applied: null, message: waiting for the cluster to become primary}}
    expect: {status: Current, messageContains: nothing to apply on a replica cluster}
- name: DatabaseRole
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *applied
- name: Publication
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Publication, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *applied
- name: Subscription
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Subscription, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *applied
- name: Pooler
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, namespace: apps, generation: 1},
      spec: {instances: 2}}
  steps:
  - {patch: {status: {instances: 1}}, expect: {status: InProgress, messageContains: '1 of 2'}}
  - {patch: {status: {instances: 2}}, expect: {status: Current}}
  - patch: {status: {phase: inactive, phaseReason: no cluster}}
    expect: {status: InProgress, messageContains: no cluster}
  - {patch: {status: {phase: failed}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {error: invalid spec}}, expect: {status: Failed, messageContains: invalid spec}}
  - patch: {spec: {pgbouncer: {paused: true}}, status: {phase: paused, error: null}}
    expect: {status: InProgress, reason: Suspended}
- name: Backup
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {phase: running}}, expect: {status: InProgress}}
  - {patch: {status: {phase: walArchivingFailing}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed}}
  - {patch: {status: {phase: completed}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, status: {phase: failed, error: no credentials}}
    expect: {status: Failed, messageContains: no credentials}
- name: ScheduledBackup
  object: {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {lastCheckTime: '2026-01-01T00:00:00Z'}}, expect: {status: Current}}
  - {patch: {status: {error: bad schedule}}, expect: {status: Failed, messageContains: bad schedule}}
  - {patch: {spec: {suspend: true}, status: {error: null}}, expect: {status: Current, reason: Suspended}}

- name: a Cluster waits until the operator takes up its new image
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: a, generation: 2}
    spec: {instances: 1, imageName: 'postgresql:16.4'}
    status: {phase: Cluster in healthy state, instances: 1, readyInstances: 1, image: 'postgresql:17.2'}
  steps:
  - expect: {status: InProgress, messageContains: 'image postgresql:16.4 has not been taken up'}
  - {patch: {spec: {imageName: 'postgresql:17.2'}}, expect: {status: Current}}
  - {patch: {spec: {imageName: null, imageCatalogRef: {name: pg, major: 17}}}, expect: {status: Current}}

- name: a full disk is a failure, dated by Ready
  object: &cluster
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: pg, namespace: apps, uid: pg-uid, generation: 1}
    spec: {instances: 2}
    status:
      instances: 2
      conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]
  patch: {status: {phase: Not enough disk space}}
  steps: &dated
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed}}
- name: instances that the operator cannot reach are a failure
  object: *cluster
  patch: {status: {phase: 'Instance Status Extraction Error: HTTP communication issue', readyInstances: 2}}
  steps: *dated
- name: an error during a long start gets its whole window
  object: *cluster
  patch: {status: {phase: Unable to create required cluster objects, readyInstances: 1}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 3m}
- name: the edit that mends an invalid definition is not failed by it
  object: *cluster
  patch: {status: {phase: Invalid cluster definition}}
  steps:
  - expect: {status: Failed}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: Grace}}
- name: the edit that mends a schedule is not failed by the old one
  object: {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, metadata: {name: a, generation: 2}, status: {error: bad schedule}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 30s, expect: {status: Failed}}
- name: a Cluster names the Job that could not make its instance
  object: *cluster
  patch: {status: {phase: Setting up primary}}
  related:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: pg-1-initdb
      namespace: apps
      ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: pg, uid: pg-uid}]
    status: {conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded}]}
  expect: {status: InProgress, messageContains: pg-1-initdb}
- name: a Database names the cluster that does not exist
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Database, metadata: {name: a, namespace: apps}, spec: {cluster: {name: typo}}}
  related: [*cluster]
  expect: {status: InProgress, messageContains: typo}
- name: a Pooler is held by its Deployment
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, namespace: apps}, status: {instances: 1}}
  steps:
  - related:
    - &bouncer {apiVersion: apps/v1, kind: Deployment, metadata: {name: a, namespace: apps}, spec: {replicas: 1}, status: {replicas: 1, updatedReplicas: 1}}
    expect: {status: InProgress, reason: Held, messageContains: Deployment/apps/a}
  - related:
    - <<: *bouncer
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True'}]}
    expect: {status: Current}
  - {patch: {spec: {instances: 0}, status: {instances: 0}}, related: [*bouncer], expect: {status: Current}}
- name: a Pooler's first status, and that with every Pod down, count Pods that are only scheduled
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, namespace: apps}, status: {phase: active}}
  related: [*bouncer]
  steps:
  - expect: {status: InProgress, messageContains: 0 of 1 instances scheduled}
  - {patch: {status: {instances: 1}}, expect: {status: InProgress, reason: Held}}

- name: a Cluster's first status
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a}, spec: {instances: 2}, status: {image: 'postgresql:17.4'}}
  expect: {status: InProgress}
- name: one look at a Cluster with every Pod down dates the outage, although it is healthy and Ready
  object: &down
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: pg, namespace: apps, uid: pg-uid, generation: 1}
    spec: {instances: 2}
    status:
      phase: Cluster in healthy state
      instances: 2
      currentPrimary: pg-1
      targetPrimary: pg-1
      instancesStatus: {replicating: [pg-1, pg-2]}
      conditions:
      - {type: Ready, status: 'True', lastTransitionTime: '2025-12-01T00:00:00Z'}
      - {type: ConsistentSystemID, status: 'False', reason: NotFound, lastTransitionTime: '2025-12-31T23:59:00Z'}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 2m}
  - {at: 2m, restart: true, expect: {status: Failed, messageContains: 0 of 2 instances ready}}
- name: fencing holds a Cluster only if it takes in the primary, and lifting it earns a window
  object: *down
  patch: {metadata: {annotations: {cnpg.io/fencedInstances: '["*"]'}}}
  steps:
  - expect: {status: InProgress, reason: Suspended, messageContains: the primary is fenced}
  - {at: 1h, expect: {status: InProgress, reason: Suspended}}
  - {at: 1h5s, patch: {metadata: {annotations: null}}, expect: {status: InProgress, reason: Grace}}
  - patch: {metadata: {annotations: {cnpg.io/fencedInstances: '["pg-10"]'}},
      status: {readyInstances: 1, instancesStatus: {healthy: [pg-1], replicating: [pg-10]}}}
    expect: {status: Current}
- name: a Cluster that has no instance left fails with its Pods
  object: *down
  patch: {status: {phase: Waiting for the instances to become active, instancesStatus: {replicating: null, failed: [pg-1]}}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: pg-1, namespace: apps, ownerReferences: [{kind: Cluster, name: pg, uid: pg-uid}]}
    status: {phase: Pending, containerStatuses: [{name: postgres, state: {waiting: {reason: InvalidImageName}}}]}
  steps:
  - expect: {status: Failed, reason: CauseFailed}
  - {patch: {status: {readyInstances: 1}}, expect: {status: InProgress, messageContains: InvalidImageName}}
- name: a supervised update waits for a person, with no deadline
  object: *cluster
  patch: {status: {phase: Waiting for user action, readyInstances: 2}}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
- name: a primary that cannot be reached after a long restore gets its whole window
  object: *cluster
  patch:
    spec: {instances: 1}
    status: {phase: 'Instance Status Extraction Error: HTTP communication issue', instances: 1, readyInstances: 1,
      currentPrimaryTimestamp: '2026-01-01T00:00:00.000000Z', conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T20:00:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 3m}

# Recorded from the operator; scripts played the kubelet and the instance manager. Repeats are left out, as are fields that the
# rules do not read. The spans are model-labelled.
- name: a Cluster is bootstrapped, given other resources and another image, and cut off from the operator
  recording: life.jsonl
  spans:
  - {before: event 19, always: InProgress}
  - {from: event 19, before: event 20, always: Current}
  - {from: event 21, before: event 30, always: InProgress}
  - {from: event 30, before: event 31, always: Current}
  - {from: event 31, before: event 32, always: {status: InProgress, messageContains: has not been taken up}}
  - {from: event 33, before: event 42, always: InProgress}
  - {from: event 42, before: event 43, always: Current}
  - {from: event 44, before: 5m, always: {reason: Grace}}
  - {from: 6m, before: event 46, always: {status: Failed, messageContains: HTTP communication issue}}
  - {from: event 46, always: Current}
- name: a failover takes seconds, and its phase stays for the four minutes that the former primary is down
  recording: failover.jsonl
  spans:
  - {never: Failed}
  - {from: event 2, before: event 7, always: InProgress}
  - {from: event 9, always: Current}
- name: both instances crash and come back, and then the replica alone
  recording: outage.jsonl
  spans:
  - {from: event 20, before: 4m, always: {reason: Grace}}
  - {from: 5m, before: event 22, always: {status: Failed, messageContains: 0 of 2 instances ready}}
  - {from: event 22, always: Current}
- name: the primary is fenced and released, and the Cluster hibernates and wakes
  recording: fenced.jsonl
  spans:
  - {never: Failed}
  - {from: event 20, before: event 22, always: {status: InProgress, messageContains: the primary is fenced}}
  - {from: event 22, before: event 23, always: InProgress}
  - {from: event 23, before: event 24, always: Current}
  - {from: event 24, before: event 39, always: InProgress}
  - {from: event 39, always: Current}
- name: the Job that makes the first instance fails
  recording: born-broken.jsonl
  spans:
  - {before: event 9, always: InProgress}
  - {from: event 9, always: {status: Failed, messageContains: broken-1-initdb}}
- name: a Pooler is created before its Cluster, is scaled up, and loses its Pods
  recording: pooler.jsonl
  spans:
  - {before: event 9, always: InProgress}
  - {from: event 9, before: event 10, always: Current}
  - {from: event 10, before: event 16, always: InProgress}
  - {from: event 16, before: event 17, always: Current}
  - {from: event 17, before: event 20, always: {status: InProgress, reason: Held}}
  - {from: event 20, always: Current}
