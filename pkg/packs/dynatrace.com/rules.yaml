# Dynatrace Operator: github.com/Dynatrace/dynatrace-operator at 70d37e5ee, pkg/controllers/dynakube and edgeconnect.
# Basis: source

# Any error in a pass gives the phase Error, and is retried. The conditions have the details.
- &deployed
  apiVersion: dynatrace.com/v1beta5
  kind: DynaKube
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'Deploying'].filter(s, s != '')[0]"}
  failed: variables.phase == 'Error'
  grace: {period: 3m}
  # OneAgent is replaced a node at a time.
  deadline: {after: 12h}
  current: variables.phase == 'Running'
  # A workload that has not counted its Pods yet lacks none, and gives the phase Running.
  causes:
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true, effect: Hold}
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  message: >-
    ([variables.phase] + valueOr(status.conditions, []).filter(c, variables.phase != 'Running'
    && valueOr(c.status, '') == 'False').map(c, valueOr(c.message, ''))).filter(s, s != '').join(': ')
- {<<: *deployed, apiVersion: dynatrace.com/v1alpha2, kind: EdgeConnect}
