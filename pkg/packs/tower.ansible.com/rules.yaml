# AWX Resource Operator. ansible/awx-resource-operator: roles/job and roles/job_runner.

# The result holds AWX's job status. A runner that exhausts its retries leaves only a message.
- apiVersion: tower.ansible.com/v1alpha1
  kind: AnsibleJob
  lifecycle: true
  failed: >-
    valueOr(status.ansibleJobResult.status, '') in ['failed', 'error', 'canceled'] ||
    valueOr(status.ansibleJobResult.status, '') != 'successful' && valueOr(status.message, '').contains('backoff limit')
  current: valueOr(status.ansibleJobResult.status, '') == 'successful'
  message: >-
    [valueOr(status.ansibleJobResult.status, ''), valueOr(status.ansibleJobResult.error_message, valueOr(status.message, ''))]
    .filter(s, s != '').join(': ')
