rules: [rules.yaml]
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
  - {at: 2m1s, expect: {status: Failed, messageContains: Failing over}}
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
