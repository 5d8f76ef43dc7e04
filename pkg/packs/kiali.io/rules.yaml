# Kiali operator: github.com/kiali/kiali-operator, the watches files. Its conditions come from
# github.com/operator-framework/ansible-operator-plugins, internal/ansible/controller.

# Running stays True after a run and only its reason changes; older releases have no Successful condition.
# Failure stays True through a retry.
- &playbook
  apiVersion: kiali.io/v1alpha1
  kind: Kiali
  lifecycle: true
  failed: isTrue('Failure')
  grace: {period: 5m}
  current: isTrue('Successful') || (isTrue('Running') && reasonOf('Running') == 'Successful' && !isFalse('Successful'))
  message: >-
    isTrue('Failure') ? status.conditions.filter(c, c.type == 'Failure' && c.status == 'True')[0].message :
    reasonOf('Running') == 'Running' ? valueOr(status.progress.message, messageOf('Running')) : messageOf('Successful')
- {<<: *playbook, kind: OSSMConsole}
