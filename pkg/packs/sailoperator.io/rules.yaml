# Istio's Sail Operator: github.com/istio-ecosystem/sail-operator at 328df99dc, api/v1 and controllers.
# Basis: source

# Reconciled says whether the chart was applied, and Ready whether its Pods are up.
- &installed
  apiVersion: sailoperator.io/v1
  kind: Istio
  lifecycle: true
  variables:
  - {name: unmet, expression: "['Reconciled', 'DependenciesHealthy', 'Ready'].filter(t, isFalse(t))"}
  - {name: ready, expression: "isTrue(kind == 'IstioRevisionTag' ? 'Reconciled' : 'Ready') && size(variables.unmet) == 0"}
  failed: isFalse('Reconciled') && reasonOf('Reconciled') != 'ActiveRevisionNotFound'
  grace: {period: 2m, since: sinceOf('Reconciled')}
  # Ready=False is both a rollout and an outage.
  deadline: {after: 3h}
  current: variables.ready
  causes:
  - {apiVersion: sailoperator.io/v1, kind: IstioRevision, refs: "valueOr(status.activeRevisionName, '')"}
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true}
  message: >-
    variables.ready ? 'ready'
    : (variables.unmet.map(t, [messageOf(t), reasonOf(t), t + ' is False'].filter(s, s != '')[0]) + ['not ready yet'])[0]
- {<<: *installed, kind: IstioRevision}
- {<<: *installed, kind: IstioCNI}
- {<<: *installed, kind: ZTunnel}
- {<<: *installed, kind: IstioRevisionTag, causes: []}
