# Open Cluster Management's policy framework: github.com/open-cluster-management-io/governance-policy-propagator at
# 19b1b7b, api/v1 and controllers/common/common_status_update.go, and config-policy-controller at ecf24b4, api and
# controllers (both after v0.19.0).
# Basis: source
#
# An enforced policy is NonCompliant until its remedy takes effect, so each gets a window.

# A disabled Policy asks for nothing, and nor does one whose placement selects no cluster: neither ever gets a
# compliance. One that nothing binds to a placement has no status, and cannot be told from a new one.
# Audit lasts: a Policy is Pending until its dependencies are met, and has no status until something binds it
- apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  lifecycle: true
  variables:
  - &compliance {name: compliance, expression: "valueOr(status.compliant, '') == '' ? 'no compliance reported yet' : status.compliant"}
  - {name: disabled, expression: "valueOr(spec.disabled, false)"}
  - {name: clusters, expression: "valueOr(status.status, [])"}
  - name: placedNowhere
    expression: size(valueOr(status.placement, [])) > 0 && size(variables.clusters) == 0 && valueOr(status.compliant, '') == ''
  failed: variables.compliance == 'NonCompliant' && !variables.disabled
  grace: {period: 5m}
  current: variables.compliance == 'Compliant' || variables.disabled || variables.placedNowhere
  message: >-
    variables.disabled ? 'the policy is disabled' : variables.placedNowhere ? 'its placement selects no cluster'
    : variables.compliance + variables.clusters.filter(c, valueOr(c.compliant, '') != 'Compliant')
      .map(c, '; ' + valueOr(c.clustername, 'a cluster') + ' is ' + valueOr(c.compliant, 'not reported')).join('')

# Basis: examples
- apiVersion: policy.open-cluster-management.io/v1
  kind: CertificatePolicy
  lifecycle: true
  variables: [*compliance]
  failed: variables.compliance == 'NonCompliant'
  grace: {period: 5m}
  deadline: {after: 1h}
  current: variables.compliance == 'Compliant'
  message: "variables.compliance + (variables.compliance == 'NonCompliant' ? ': see status.compliancyDetails' : '')"

# Audit undated: only a violation's condition dates NonCompliant, so without one there is no time
- apiVersion: policy.open-cluster-management.io/v1
  kind: ConfigurationPolicy
  lifecycle: true
  variables:
  - *compliance
  - name: stale
    expression: valueOr(status.lastEvaluatedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  - {name: violations, expression: "valueOr(status.compliancyDetails, []).filter(d, isTrue(d.conditions, 'violation'))"}
  inProgress: variables.stale
  failed: variables.compliance == 'NonCompliant'
  grace: {period: 5m, since: "size(variables.violations) > 0 ? sinceOf(variables.violations[0].conditions, 'violation') : ''"}
  deadline: {after: 1h}
  current: variables.compliance == 'Compliant'
  message: >-
    variables.stale ? 'waiting for the controller to evaluate generation ' + string(metadata.generation)
    : variables.compliance + variables.violations.map(d, '; ' + messageOf(d.conditions, 'violation')).join('')

# It is NonCompliant for as long as OLM takes to install the operator.
- apiVersion: policy.open-cluster-management.io/v1beta1
  kind: OperatorPolicy
  lifecycle: true
  failed: isFalse('Compliant')
  grace: {period: 10m, since: sinceOf('Compliant')}
  deadline: {after: 3h}
  current: isTrue('Compliant')
  message: >-
    messageOf('Compliant') != '' ? messageOf('Compliant')
    : isTrue('Compliant') ? 'Compliant' : isFalse('Compliant') ? 'NonCompliant' : 'no compliance reported yet'
