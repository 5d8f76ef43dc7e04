# Kiali operator, which is an Ansible operator: its conditions come from
# github.com/operator-framework/ansible-operator-plugins at 292a56a (after v1.42.3), internal/ansible/controller.
# The rest of the status comes from github.com/kiali/kiali-operator, roles/default/{kiali,ossmconsole}-deploy.
# Basis: source

# Running stays True after a run and only its reason changes; older releases have no Successful condition.
# Failure stays True through a retry, and keeps its time.
# Audit old-error: each successful run sets Failure to False
- &playbook
  apiVersion: kiali.io/v1alpha1
  kind: Kiali
  lifecycle: true
  variables:
  - name: succeeded
    expression: isTrue('Successful') || isTrue('Running') && reasonOf('Running') == 'Successful' && !isFalse('Successful')
  # Each run starts by copying spec.version.
  - name: edited
    expression: valueOr(status.specVersion, '') != '' && status.specVersion != valueOr(spec.version, status.specVersion)
  - {name: home, expression: "valueOr(status.deployment['namespace'], '')"}
  failed: isTrue('Failure')
  grace: {period: 5m, since: sinceOf('Failure')}
  deadline: {after: 1h}
  current: variables.succeeded && !variables.edited
  message: >-
    isTrue('Failure')
    ? (status.conditions.filter(c, valueOr(c.type, '') == 'Failure' && valueOr(c.status, '') == 'True')
      .map(c, valueOr(c.message, '')) + ['the playbook failed']).filter(s, s != '')[0]
    : variables.edited ? 'the last run was for version ' + status.specVersion
    : variables.succeeded ? 'the playbook succeeded'
    : [valueOr(status.progress.message, ''), messageOf('Running'), 'the playbook has not finished'].filter(s, s != '')[0]
  # The playbook does not wait for the Pods.
  causes:
  - &server
    apiVersion: apps/v1
    kind: Deployment
    when: variables.home != '' && !valueOr(spec.deployment.remote_cluster_resources_only, false)
    refs: "{'namespace': variables.home, 'name': valueOr(status.deployment.instanceName, 'kiali')}"
    effect: Hold
- <<: *playbook
  kind: OSSMConsole
  causes:
  - {<<: *server, refs: "{'namespace': variables.home, 'name': 'ossmconsole'}"}
