# AWX Resource Operator: github.com/ansible/awx-resource-operator at 270c217, roles/job and roles/job_runner.
# Basis: source

# The result holds AWX's job status. A runner that exhausts its retries leaves only a message.
# Audit lasts: a playbook may queue and run for any length of time
- apiVersion: tower.ansible.com/v1alpha1
  kind: AnsibleJob
  lifecycle: true
  variables:
  - {name: result, expression: "valueOr(status.ansibleJobResult.status, '')"}
  failed: >-
    variables.result in ['failed', 'error', 'canceled'] ||
    variables.result != 'successful' && valueOr(status.message, '').contains('backoff limit')
  current: variables.result == 'successful'
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true}
  message: >-
    [variables.result == '' ? 'no result from AWX' : variables.result,
    valueOr(status.ansibleJobResult.error_message, valueOr(status.message, ''))].filter(s, s != '').join(': ')
