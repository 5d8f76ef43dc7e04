rules: [rules.yaml]
tests:
- name: a Policy is violated on one cluster, then disabled
  object: &policy {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, metadata: {name: baseline, generation: 1}}
  steps:
  - {patch: {status: {compliant: Pending}}, expect: {status: InProgress}}
  - &compliant {patch: {status: {compliant: Compliant}}, expect: {status: Current}}
  - patch: {status: {compliant: NonCompliant, status: [{clustername: east, compliant: NonCompliant}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: east is NonCompliant}}
  - {patch: {spec: {disabled: true}}, expect: {status: Current, messageContains: disabled}}
- name: a CertificatePolicy is violated
  object: *policy
  patch: {kind: CertificatePolicy}
  steps:
  - expect: {status: InProgress}
  - *compliant
  - {patch: {status: {compliant: NonCompliant}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: compliancyDetails}}
- name: a ConfigurationPolicy is edited and violated
  object: *policy
  patch: {kind: ConfigurationPolicy, status: {lastEvaluatedGeneration: 1}}
  steps:
  - expect: {status: InProgress}
  - *compliant
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: generation 2}}
  - patch:
      status:
        lastEvaluatedGeneration: 2
        compliant: NonCompliant
        compliancyDetails: [{conditions: [{type: violation, status: 'True', message: quota not found}]}]
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: quota not found}}
- name: an OperatorPolicy is violated
  object: *policy
  patch: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: OperatorPolicy}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {conditions: [{type: Compliant, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Compliant, status: 'False', message: no Subscription}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 10m, expect: {status: Failed, messageContains: no Subscription}}
- name: a policy whose placement selects no cluster does not wait for ever
  object:
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: a}
    status: {placement: [{placement: edge, placementBinding: edge}]}
  steps:
  - expect: {status: Current, messageContains: selects no cluster}
  - {patch: {status: {status: [{clustername: edge-1}]}}, expect: {status: InProgress, messageContains: edge-1 is not reported}}
- name: a violation is dated by its condition
  object:
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata: {name: a}
    status:
      compliant: NonCompliant
      compliancyDetails: [{conditions: [{type: violation, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}]}]
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
