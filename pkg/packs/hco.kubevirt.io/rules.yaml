# KubeVirt's HyperConverged Cluster Operator: github.com/kubevirt/hyperconverged-cluster-operator at 03da3cff7,
# controllers/hyperconverged.
# Basis: source

# The conditions sum up those of KubeVirt, CDI and the other parts, which are Degraded while they are first deployed.
# Audit old-error: each reconcile writes every condition afresh, and Available can stay True beside an error
- apiVersion: hco.kubevirt.io/v1beta1
  kind: HyperConverged
  lifecycle: true
  variables:
  - name: topic
    expression: >-
      isFalse('ReconcileComplete') ? 'ReconcileComplete' : isTrue('Degraded') ? 'Degraded' : isTrue('Progressing')
      ? 'Progressing' : 'Available'
  failed: variables.topic in ['ReconcileComplete', 'Degraded']
  grace: {period: 10m, since: sinceOf(variables.topic)}
  deadline: {after: 3h}
  current: isTrue('Available') && !isTrue('Progressing')
  message: >-
    [messageOf(variables.topic), reasonOf(variables.topic), isTrue(variables.topic) ? variables.topic.lowerAscii()
    : 'not available yet'].filter(s, s != '')[0]
