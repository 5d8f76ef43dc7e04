# Kiali operator, which is an Ansible operator: its conditions come from
# github.com/operator-framework/ansible-operator-plugins at 292a56a (after v1.42.3), internal/ansible/controller.
# Basis: source

# Running stays True after a run and only its reason changes; older releases have no Successful condition.
# Failure stays True through a retry, and keeps its time.
- &playbook
  apiVersion: kiali.io/v1alpha1
  kind: Kiali
  lifecycle: true
  variables:
  - name: succeeded
    expression: isTrue('Successful') || isTrue('Running') && reasonOf('Running') == 'Successful' && !isFalse('Successful')
  failed: isTrue('Failure')
  grace: {period: 5m, since: sinceOf('Failure')}
  current: variables.succeeded
  message: >-
    isTrue('Failure')
    ? (status.conditions.filter(c, valueOr(c.type, '') == 'Failure' && valueOr(c.status, '') == 'True')
      .map(c, valueOr(c.message, '')) + ['the playbook failed']).filter(s, s != '')[0]
    : variables.succeeded ? 'the playbook succeeded'
    : [valueOr(status.progress.message, ''), messageOf('Running'), 'the playbook has not finished'].filter(s, s != '')[0]
- {<<: *playbook, kind: OSSMConsole}
