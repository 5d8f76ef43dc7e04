rules: [rules.yaml]
packs: [core]
tests:
- name: a Job is waited for until it completes
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: a, generation: 1}, spec: {suspend: true}}
  steps:
  - expect: {status: InProgress, reason: Suspended, messageContains: suspended}
  - patch: {spec: {suspend: false}, status: {active: 1, failed: 1}}
    expect: {status: InProgress, messageContains: '1 active'}
  - patch: {status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {spec: {suspend: true}}, expect: {status: Current, reason: Matched}}

- name: a Job fails as soon as its failure is certain
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, message: too slow}]}}
    expect: {status: Failed, messageContains: too slow}
  - patch: {status: {conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, message: out of retries}]}}
    expect: {status: Failed, messageContains: BackoffLimitExceeded}

- name: a CronJob is judged by its last run
  object: {apiVersion: batch/v1, kind: CronJob, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: 'last scheduled: never'}
  - patch: {status: {active: [{name: a-1}], lastScheduleTime: '2026-01-01T00:00:00Z'}}
    expect: {status: Current, messageContains: '1 active'}
  - {patch: {status: {active: null}}, expect: {status: Failed, messageContains: 'last succeeded: never'}}
  - {patch: {status: {lastSuccessfulTime: '2026-01-01T00:00:30Z'}}, expect: {status: Current}}
  - {patch: {spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {status: {lastScheduleTime: '2026-01-01T01:00:00Z'}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {spec: {suspend: false}}, expect: {status: Failed}}

- name: a suspended CronJob with a running Job is Current
  object: {apiVersion: batch/v1, kind: CronJob, metadata: {name: a, generation: 1}, spec: {suspend: true}, status: {active: [{name: a-1}]}}
  expect: {status: Current, messageContains: 'suspended; 1 active'}

- name: only an edit of the job template sets a failed run aside
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: a, generation: 1}
    status: {lastScheduleTime: '2025-12-31T03:00:00Z'}
  steps:
  - patch: {metadata: {managedFields: [&edit {manager: helm, time: '2025-12-31T12:00:00Z', fieldsV1: {'f:spec': {'f:jobTemplate': {}}}}]}}
    expect: {status: Failed}
  - patch: {metadata: {generation: 2, managedFields: [{manager: kubectl, time: '2025-12-31T12:00:00Z', fieldsV1: {'f:spec': {'f:suspend': {}}}}]}}
    expect: {status: Failed}
  - {patch: {metadata: {generation: 3, managedFields: [*edit]}}, expect: {status: Current}}
  - {at: 3h, patch: {status: {lastScheduleTime: '2026-01-01T03:00:00Z'}}, expect: {status: Failed}}

- name: a failed attempt explains a Job, and a Pod that cannot start fails it
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: a, uid: u}, status: {failed: 1}}
  related:
  - &attempt
    apiVersion: v1
    kind: Pod
    metadata: {name: a-1, ownerReferences: [{kind: Job, name: a, uid: u}]}
    status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 3, reason: Error}}}]}
  steps:
  - expect: {status: InProgress, messageContains: exited with code 3}
  - related: [{<<: *attempt, status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ImagePullBackOff}}}]}}]
    expect: {status: InProgress, messageContains: ImagePullBackOff}
  - {at: 5m, expect: {status: Failed, reason: CauseFailed}}
  # Pods may queue for as long as others get work done.
  - {patch: {status: {ready: 1}}, expect: {status: InProgress, messageContains: ImagePullBackOff}}
  - {patch: {status: {ready: 0, succeeded: 1}}, expect: {status: InProgress}}

- name: the backoffLimit decides about an init container that is restarted
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: a, uid: u}, spec: {backoffLimit: 30}, status: {active: 1}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: a-1, ownerReferences: [{kind: Job, name: a, uid: u}]}
    spec: {restartPolicy: OnFailure}
    status: {phase: Pending, initContainerStatuses: [{name: await-db, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
  steps:
  - expect: {status: InProgress}
  - {at: 10m, expect: {status: InProgress, messageContains: CrashLoopBackOff}}

- name: a CronJob names its last run
  object: {apiVersion: batch/v1, kind: CronJob, metadata: {name: a, uid: u}, status: {lastScheduleTime: '2026-01-01T00:00:00Z'}}
  related:
  - &run
    apiVersion: batch/v1
    kind: Job
    metadata: {name: a-1, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: &cronJob [{kind: CronJob, name: a, uid: u}]}
    status: {conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded}]}
  - {<<: *run, metadata: {name: a-2, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: *cronJob}}
  expect: {status: Failed, messageContains: 'caused by Job/a-2: DeadlineExceeded'}

# Watch events from kube-controller-manager 1.34, cut down to the fields that matter.
- name: a CronJob does not fail the release that mends it
  recording: recordings/cronjob-mended.jsonl
  spans:
  - {before: event 3, always: Current}
  - {from: event 3, before: event 4, always: Failed}
  - {from: event 4, before: 1h, always: Current}

# From a snapshot of Kubernetes 1.34, cut down likewise. The Job controller was real, and a script played the kubelet.
- name: a recorded Job has used up its attempts
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, uid: bad9558c, generation: 1, creationTimestamp: '2026-12-25T14:28:25Z'}
    status:
      conditions:
      - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-12-25T14:28:45Z'}
      - {type: Failed, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-12-25T14:28:46Z', message: Job has reached the specified backoff limit}
      failed: 2
      ready: 0
      terminating: 0
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: migrate-dpwnh, uid: e5d07a89, generation: 1, creationTimestamp: '2026-12-25T14:28:41Z', ownerReferences: [{kind: Job, name: migrate, uid: bad9558c}]}
    status:
      conditions:
      - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T14:28:44Z'}
      - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-12-25T14:28:44Z'}
      containerStatuses:
      - {name: c, image: 'exit1:1', state: {terminated: {exitCode: 1, finishedAt: '2026-12-25T14:28:44Z', reason: Error, startedAt: '2026-12-25T14:28:44Z'}}}
      phase: Failed
  steps:
  - expect: {status: Failed, messageContains: exited with code 1}

- name: a Pod that is stuck in deletion on a dead Node only explains a Job
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: a, uid: u}, status: {active: 1}}
  related:
  - {apiVersion: v1, kind: Node, metadata: {name: n2}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: a-1, deletionTimestamp: '2025-12-31T23:05:00Z', ownerReferences: [{kind: Job, name: a, uid: u}]}
    spec: {nodeName: n2}
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True'}]}
  expect: {status: InProgress, messageContains: Node/n2}

- name: a CronJob warns of a ConfigMap or Secret that its next run needs
  object: {apiVersion: batch/v1, kind: CronJob, metadata: {name: a}}
  related: [{apiVersion: v1, kind: ConfigMap, metadata: {name: here}}, {apiVersion: v1, kind: Secret, metadata: {name: here}}]
  steps:
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {volumes: [{configMap: {name: here}}, {secret: {secretName: here}}, {emptyDir: {}}, {configMap: {name: kube-root-ca.crt}}]}}}}}}
    expect: {status: Current, warns: false}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {volumes: [{configMap: {name: gone}}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {volumes: [{secret: {secretName: gone}}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {volumes: [{projected: {sources: [{configMap: {name: here}}, {configMap: {name: gone}}]}}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {volumes: [{projected: {sources: [{secret: {name: gone}}]}}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {volumes: [{configMap: &optional {name: gone, optional: true}}, {secret: {secretName: gone, optional: true}}, {projected: {sources: [{secret: *optional}, {configMap: *optional}]}}]}}}}}}
    expect: {status: Current, warns: false}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {volumes: null, containers: [{env: [{value: a}, {valueFrom: {configMapKeyRef: {name: gone}}}]}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {containers: [{env: [{valueFrom: {secretKeyRef: {name: gone}}}]}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {containers: [{env: [{valueFrom: {secretKeyRef: *optional}}], envFrom: [{configMapRef: *optional}]}]}}}}}}
    expect: {status: Current, warns: false}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {initContainers: [{envFrom: [{configMapRef: {name: gone}}]}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {jobTemplate: {spec: {template: {spec: {initContainers: [{envFrom: [{secretRef: {name: gone}}]}]}}}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - {patch: {spec: {suspend: true}}, expect: {status: Current, warns: false}}

- name: a run blocks a CronJob with Forbid once it has lasted for two of the schedule's longest gaps
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: a}
    spec: {concurrencyPolicy: Forbid}
    status: {active: [{name: a-1}], lastScheduleTime: '2026-01-01T00:00:00Z'}
  related: []
  steps:
  - {at: 7m, patch: {spec: {schedule: '* * * * *'}}, expect: &quiet {status: Current, warns: false}}
  - {at: 8m, expect: &blocked {status: Current, warns: true, messageContains: Job a-1 is still running}}
  - {at: 25m, patch: {spec: {schedule: '*/10 * * * *'}}, expect: *quiet}
  - {at: 26m, expect: *blocked}
  - {at: 1h5m, patch: {spec: {schedule: '@every 30m'}}, expect: *quiet}
  - {at: 1h6m, expect: *blocked}
  - {at: 2h5m, patch: {spec: {schedule: '5,20 * * * *'}}, expect: *quiet}
  - {at: 2h6m, expect: *blocked}
  - {at: 12h5m, patch: {spec: {schedule: '0 */6 * * *'}}, expect: *quiet}
  - {at: 12h6m, expect: *blocked}
  - {at: 48h5m, patch: {spec: {schedule: 'TZ=UTC */5 9-17 * * ?'}}, expect: *quiet}
  - {at: 48h6m, expect: *blocked}
  - {at: 336h5m, patch: {spec: {schedule: '@weekly'}}, expect: *quiet}
  - {at: 336h6m, expect: *blocked}
  - {at: 1488h5m, patch: {spec: {schedule: '0 0 15 * *'}}, expect: *quiet}
  - {at: 1488h6m, expect: *blocked}
  - {patch: {spec: {schedule: '0 0 31 * *'}}, expect: *quiet}
  - {patch: {spec: {schedule: '* * * 1 *'}}, expect: *quiet}
  - {patch: {spec: {schedule: '0 0 * * MON-FRI'}}, expect: *blocked}
  - {patch: {spec: {suspend: true}}, expect: *quiet}
  - {patch: {spec: {suspend: false, concurrencyPolicy: Allow}}, expect: *quiet}
- name: a Job from its first status to every Pod down
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {active: 1, ready: 0}}, expect: {status: InProgress}}
  - {patch: {status: {active: null, failed: 1}}, expect: {status: InProgress, messageContains: 0 active}}

- name: a CronJob with Replace whose runs never finish is not Current
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: a, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}
    spec: {schedule: '*/5 * * * *', concurrencyPolicy: Replace}
    status: {active: [{name: a-1}]}
  steps:
  - {at: 5m, patch: {status: {lastScheduleTime: '2026-01-01T00:05:00Z'}}, expect: {status: Current}}
  - {at: 15m, patch: {status: {lastScheduleTime: '2026-01-01T00:15:00Z'}}, expect: {status: InProgress, messageContains: Replace}}
  - {at: 13h, patch: {status: {lastScheduleTime: '2026-01-01T13:00:00Z'}}, expect: {status: Failed, reason: DeadlineExceeded}}
  - patch: {metadata: {generation: 2, managedFields: [{manager: helm, time: '2026-01-01T13:00:00Z', fieldsV1: {'f:spec': {'f:schedule': {}}}}]}}
    expect: {status: Current}
  - at: 14h
    patch: {status: {lastScheduleTime: '2026-01-01T14:00:00Z', lastSuccessfulTime: '2026-01-01T13:56:00Z'}}
    expect: {status: Current}
