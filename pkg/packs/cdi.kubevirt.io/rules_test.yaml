rules: [rules.yaml]
tests:
- name: a DataVolume is imported
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: WaitForFirstConsumer}}, expect: {status: Current, messageContains: WaitForFirstConsumer}}
  - patch: {status: {phase: ImportInProgress, progress: 40%, conditions: [{type: Running, status: 'True'}]}}
    expect: {status: InProgress, messageContains: '40%'}
  - patch: {status: {conditions: [{type: Running, status: 'False', reason: Error, message: not found}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: not found}}
  - {patch: {status: {phase: Paused, conditions: null}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {status: {phase: Succeeded, conditions: [{type: Running, status: 'False', reason: Completed}]}}
    expect: {status: Current}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed, reason: Matched}}

- name: a DataSource follows its volume
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataSource, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotFound, message: PVC not found}]}}
    expect: {status: InProgress, messageContains: PVC not found}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Failed}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}

- name: a DataImportCron catches up
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataImportCron, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: UpToDate, status: 'False', reason: NoDigest, message: No source digest}]}}
    expect: {status: InProgress, messageContains: No source digest}
  - {patch: {spec: {schedule: ''}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {status: {conditions: [{type: UpToDate, status: 'False'}, {type: Progressing, status: 'False', reason: Failed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: UpToDate, status: 'True'}]}}, expect: {status: Current}}

- name: CDI is deployed
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: CDI, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: Deploying, conditions: [{type: Progressing, status: 'True'}, {type: Degraded, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {phase: Deployed, conditions: [{type: Available, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'True', message: pods are missing}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: pods are missing}}
- name: an import that fails after a long download does not earn a new window each time
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, metadata: {name: a}, status: {phase: ImportInProgress}}
  steps:
  - patch: {status: {conditions: [{type: Running, status: 'False', reason: Error, message: the image is too large,
      lastTransitionTime: '2025-12-31T23:00:00Z', lastHeartbeatTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
  - {at: 10s, patch: {status: {conditions: [{type: Running, status: 'True'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - at: 20m
    patch: {status: {conditions: [{type: Running, status: 'False', reason: Error, lastHeartbeatTime: '2026-01-01T00:20:00Z'}]}}
    expect: {status: Failed}
- name: a DataSource that refers to itself can never be ready
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataSource, metadata: {name: a}}
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: SelfReference}]}}
  expect: {status: Failed}
- name: a DataVolume is explained by its claim
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, metadata: {name: a, namespace: shop}, status: {claimName: culprit}}
  related:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: culprit, namespace: shop}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: PersistentVolumeClaim/shop/culprit}
- name: a DataImportCron is explained by its import
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataImportCron, metadata: {name: a, namespace: shop}, status: {currentImports: [{DataVolumeName: culprit}]}}
  related:
  - apiVersion: cdi.kubevirt.io/v1beta1
    kind: DataVolume
    metadata: {name: culprit, namespace: shop}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: DataVolume/shop/culprit}
- name: a DataSource waits for the status of its new source
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataSource, metadata: {name: a}, spec: {source: &old {pvc: {name: old, namespace: os}}}}
  patch: {status: {source: *old, conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {source: {pvc: {name: new}}}}, expect: {status: InProgress, messageContains: another source}}
  - {patch: {spec: {source: {pvc: null, dataSource: {name: other}}}}, expect: {status: Current}}
- name: the first status of CDI is Deploying
  object: &cdi {apiVersion: cdi.kubevirt.io/v1beta1, kind: CDI, metadata: {name: a}}
  patch: {status: {phase: Deploying, conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True'}]}}
  expect: {status: InProgress}
- name: CDI with every Pod down stays Deployed and Available, and is Degraded
  object: *cdi
  patch: {status: {phase: Deployed, conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'False'}, {type: Degraded, status: 'True'}]}}
  expect: {status: InProgress, reason: Grace}
