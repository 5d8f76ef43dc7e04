rules: [rules.yaml]
tests:
- name: an application gains its executors, is suspended and ends
  object: &app
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {name: etl, generation: 1}
    spec: {executor: {instances: 2}}
    status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: PENDING}, lastSubmissionAttemptTime: '2026-01-01T00:00:00Z'}
  steps:
  - expect: {status: InProgress, messageContains: with 1 executors}
  - {patch: {status: {executorState: {b: RUNNING}}}, expect: {status: Current}}
  - {patch: {status: {applicationState: {state: SUSPENDED}}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {applicationState: {state: COMPLETED}}}, expect: {status: Current}}
  - {patch: {status: {applicationState: {state: FAILED, errorMessage: driver exited}}}, expect: {status: Failed, messageContains: driver exited}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: Grace}}
- name: a submission is retried
  object: *app
  patch: {status: {applicationState: {state: SUBMISSION_FAILED}}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed}}
- name: dynamic allocation needs only its minimum
  object: *app
  steps:
  - {patch: {spec: {dynamicAllocation: {enabled: true, minExecutors: 1}}}, expect: {status: Current}}
  - patch: {spec: {dynamicAllocation: null, sparkConf: {spark.dynamicAllocation.enabled: 'true', spark.dynamicAllocation.minExecutors: '3'}}}
    expect: {status: InProgress}
  - patch: {spec: {sparkConf: {spark.dynamicAllocation.enabled: null, spark.streaming.dynamicAllocation.enabled: 'true'}}}
    expect: {status: Current}
- name: a schedule is accepted, suspended and refused
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, metadata: {name: nightly}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {scheduleState: Scheduled}}, expect: {status: Current}}
  - {patch: {spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - patch: {spec: {suspend: false}, status: {scheduleState: FailedValidation, reason: bad schedule}}
    expect: {status: Failed, messageContains: bad schedule}
- name: an application that crashes after every restart fails
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: a}, spec: {restartPolicy: {type: Always}}}
  steps:
  - patch: &failing {status: {applicationState: {state: FAILING}, lastSubmissionAttemptTime: '2026-01-01T00:00:00Z'}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10s, patch: {status: {applicationState: {state: SUBMITTED}}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 3m, patch: *failing, expect: {status: Failed}}
- name: a failed submission is dated by its attempt
  object:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {name: a}
    status: {applicationState: {state: SUBMISSION_FAILED}, lastSubmissionAttemptTime: '2025-12-31T23:59:00Z'}
  expect: {status: InProgress, reason: Grace, requeueAfter: 1m}
- name: the first status has no executors
  object: *app
  patch: {status: {applicationState: {state: SUBMITTED}, executorState: null}}
  expect: {status: InProgress}
- name: with every Pod down an application is failing since its driver went
  object: *app
  patch: {status: {applicationState: {state: FAILING, errorMessage: driver pod not found}, terminationTime: '2026-01-01T05:00:00Z'}}
  steps:
  - {at: 5h1m, expect: {status: InProgress, reason: Grace, requeueAfter: 1m}}
