rules: [rules.yaml]
tests:
- name: HelmChart is handed to a Job
  object: {apiVersion: helm.cattle.io/v1, kind: HelmChart, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {jobName: helm-install-a}}, expect: {status: Current, messageContains: helm-install-a}}
  - patch: {status: {conditions: [{type: JobCreated, status: 'True'}, {type: Failed, status: 'True', message: out of retries}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30s, expect: {status: Failed, messageContains: out of retries}}
  - patch: {metadata: {annotations: {helmcharts.helm.cattle.io/unmanaged: ''}}, status: null}
    expect: {status: Current, reason: Suspended}
# No rule for Jobs is loaded, as in a host.
- name: a HelmChart waits for its Job, which may then be cleaned up
  object: &chart {apiVersion: helm.cattle.io/v1, kind: HelmChart, metadata: {name: a, namespace: apps}, status: {jobName: helm-install-a}}
  steps:
  - related:
    - *chart
    - &job
      apiVersion: batch/v1
      kind: Job
      metadata: {name: helm-install-a, namespace: apps}
      status: {startTime: '2026-01-01T00:00:00Z', active: 1}
    expect: {status: InProgress, reason: Held, messageContains: helm-install-a has not completed}
  - {at: 1h, expect: {status: InProgress, reason: Held}}
  - {related: [*chart, {<<: *job, status: {conditions: [{type: Complete, status: 'True'}]}}], expect: {status: Current}}
  - {related: [*chart, {<<: *job, metadata: {name: other, namespace: apps}}], expect: {status: Current}}
  - {related: [*chart], expect: {status: Current}}
  - {patch: {status: {conditions: [{type: JobCreated, status: 'False'}]}}, expect: {status: InProgress, reason: NoMatch}}
