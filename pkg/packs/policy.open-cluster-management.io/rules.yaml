# Open Cluster Management's policy framework. open-cluster-management-io/governance-policy-propagator: api/v1 and
# controllers/common/common_status_update.go; open-cluster-management-io/config-policy-controller: api.
# CertificatePolicy rests on example objects alone.
#
# An enforced policy is NonCompliant until its remedy takes effect, so each gets a window.

# A disabled Policy asks for nothing. One placed on no cluster never gets a compliance, and waits.
- apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  lifecycle: true
  failed: valueOr(status.compliant, '') == 'NonCompliant' && !valueOr(spec.disabled, false)
  grace: {period: 5m}
  current: valueOr(status.compliant, '') == 'Compliant' || valueOr(spec.disabled, false)
  message: >-
    valueOr(spec.disabled, false) ? 'the policy is disabled'
    : status.compliant + valueOr(status.status, []).filter(c, valueOr(c.compliant, '') != 'Compliant')
      .map(c, '; ' + c.clustername + ' is ' + valueOr(c.compliant, 'not reported')).join('')

- &compliance
  apiVersion: policy.open-cluster-management.io/v1
  kind: CertificatePolicy
  lifecycle: true
  failed: valueOr(status.compliant, '') == 'NonCompliant'
  grace: {period: 5m}
  current: valueOr(status.compliant, '') == 'Compliant'
  message: >-
    status.compliant + (status.compliant == 'NonCompliant' ? ': see status.compliancyDetails' : '')

- <<: *compliance
  kind: ConfigurationPolicy
  inProgress: valueOr(status.lastEvaluatedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  message: >-
    valueOr(status.lastEvaluatedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
    ? 'waiting for the controller to evaluate generation ' + string(metadata.generation)
    : status.compliant + valueOr(status.compliancyDetails, []).filter(d, isTrue(d.conditions, 'violation'))
      .map(d, '; ' + messageOf(d.conditions, 'violation')).join('')

- apiVersion: policy.open-cluster-management.io/v1beta1
  kind: OperatorPolicy
  lifecycle: true
  failed: isFalse('Compliant')
  grace: {period: 10m, since: sinceOf('Compliant')}
  current: isTrue('Compliant')
  message: messageOf('Compliant')
