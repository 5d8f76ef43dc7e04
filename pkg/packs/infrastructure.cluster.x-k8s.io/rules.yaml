# Cluster API provider Metal3 v1.14.0-rc.0: github.com/metal3-io/cluster-api-provider-metal3, api/v1beta2, controllers
# and the managers under baremetal.
# Basis: recording (cluster-api-provider-metal3 v1.14.0-rc.0)
#
# Other providers share this group, so it has no group rule. The cluster.x-k8s.io pack explains how the API versions
# report errors.

# Audit old-error: a successful reconcile makes BaremetalInfrastructureReady True
# Audit undated: failureMessage has no time of its own
- &infrastructure
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Cluster
  lifecycle: true
  variables:
  - name: paused
    expression: >-
      'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {})
      || anyGeneration(isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused'))
  - {name: provisioned, expression: "valueOr(status.initialization.provisioned, valueOr(status.ready, false))"}
  # Only conditions have a generation. A Metal3Machine's own controller raises its generation, by setting providerID.
  - name: stale
    expression: >-
      kind == 'Metal3Cluster' && (valueOr(status.conditions, []) + valueOr(status.v1beta2.conditions, []))
      .exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.observedGeneration, 0) > 0
      && c.observedGeneration < valueOr(metadata.generation, 0))
  # v1beta2 never clears the failure that it mirrors, which a Metal3Cluster also shows when it is read as v1beta1.
  - name: failure
    expression: >-
      kind == 'Metal3Cluster' && isTrue(status.v1beta2.conditions, 'Ready') ? ''
      : valueOr(status.failureMessage, anyGeneration(isTrue('Ready')) ? '' : valueOr(status.deprecated.v1beta1.failureMessage, ''))
  # CreateError and UpdateError are also written for a wait, such as for the node to boot. That one says 'requeued'.
  - name: errors
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'False'
      && (valueOr(c.severity, '') == 'Error' || valueOr(c.reason, '').matches('Failed|^InvalidConfiguration$')
      || valueOr(c.reason, '') in ['CreateError', 'UpdateError'] && !valueOr(c.message, '').contains('will be requeued')))
  suspended: {when: variables.paused, status: Keep}
  inProgress: variables.stale
  failed: variables.failure != '' || variables.errors != []
  # A v1beta2 condition keeps the time of the wait that came before the error, so its v1beta1 mirror comes first.
  grace: &grace
    period: 3m
    since: >-
      (valueOr(status.deprecated.v1beta1.conditions, []).filter(c, valueOr(c.severity, '') == 'Error')
      + variables.errors).map(c, valueOr(c.lastTransitionTime, ''))[?0].orValue('')
    unless: >-
      variables.failure != ''
      && valueOr(status.failureReason, valueOr(status.deprecated.v1beta1.failureReason, '')) == 'InvalidConfiguration'
  deadline: {after: 12h}
  # Ready sums up the preparatory steps, and is True before the host is provisioned.
  current: variables.provisioned && !anyGeneration(isFalse('Ready'))
  message: >-
    ([variables.provisioned ? 'provisioned' : 'not provisioned', variables.failure]
    + (variables.errors != [] ? variables.errors
      : valueOr(status.conditions, []).filter(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') != 'True'))
    .map(c, valueOr(c.type, '') + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'no reason given')))
    + [variables.paused ? 'paused' : variables.stale ? 'this generation has not been reconciled yet' : ''])
    .filter(s, s != '').join('; ')

# Finding no available host is reported as an error, and lasts as long as hosts are inspected or cleaned.
# The machine never reports its host's errors.
# Audit old-error: AssociateBareMetalHost becomes True once a host is chosen, before the machine is provisioned
- <<: *infrastructure
  kind: Metal3Machine
  inProgress: 'false'
  grace: {<<: *grace, period: 30m, resetAfter: 1m}
  causes:
  - apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    refs: >-
      [valueOr(metadata.annotations, {})[?'metal3.io/BareMetalHost'].orValue('').split('/')]
      .filter(p, size(p) == 2).map(p, {'namespace': p[0], 'name': p[1]})
    effect: Fail
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3DataClaim, owned: true}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3Data, refs: "valueOr(status.renderedData.name, '')"}

# Neither kind has conditions or a time for its error.
- &data
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Data
  lifecycle: true
  variables:
  - &error {name: error, expression: "valueOr(status.errorMessage, '')"}
  - {name: rendered, expression: "valueOr(status.ready, false)"}
  failed: variables.error != ''
  grace: {period: 3m}
  deadline: {after: 12h}
  current: variables.rendered
  message: "variables.error != '' ? variables.error : variables.rendered ? 'the data is rendered' : 'the data is not rendered yet'"
  causes:
  - {apiVersion: ipam.metal3.io/v1alpha1, kind: IPClaim, owned: true}
  - {apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddressClaim, owned: true}

# The claim names its Metal3Data once that exists, rendered or not.
- <<: *data
  kind: Metal3DataClaim
  variables:
  - *error
  - {name: data, expression: "valueOr(status.renderedData.name, '')"}
  current: variables.data != ''
  message: "variables.error != '' ? variables.error : variables.data != '' ? 'bound to ' + variables.data : 'not bound yet'"
  causes:
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3DataTemplate, refs: "valueOr(spec.template.name, '')"}

# The object is deleted once its machine has recovered, so it is never Current.
# Basis: source
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Remediation
  lifecycle: true
  failed: valueOr(status.phase, '') in ['Failed', 'Deleting machine']
  deadline: {after: 12h}
  current: 'false'
  message: "'remediation: ' + valueOr(status.phase, 'not started') + ', retries: ' + string(valueOr(status.retryCount, 0))"
