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
