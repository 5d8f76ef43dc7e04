rules: [rules.yaml]
tests:
- name: an AnsibleJob ends
  object: &job {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {name: patch}}
  steps:
  - {patch: {status: {ansibleJobResult: {status: running}}}, expect: {status: InProgress}}
  - {patch: {status: {ansibleJobResult: {status: successful}}}, expect: {status: Current}}
  - {patch: {status: {ansibleJobResult: {status: canceled}}}, expect: {status: Failed}}
  - {patch: {status: {ansibleJobResult: {status: error, error_message: cannot launch}}}, expect: {status: Failed, messageContains: cannot launch}}
- name: the runner gives up
  object: *job
  patch: {status: {message: reached its backoff limit}}
  expect: {status: Failed, messageContains: backoff limit}
