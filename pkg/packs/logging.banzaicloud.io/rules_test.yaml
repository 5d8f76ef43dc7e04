rules: [rules.yaml]
tests:
- name: Flow needs its output
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: Flow, metadata: {name: a, generation: 1}}
  steps: &flow
  - {patch: {status: {active: false}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {problems: ['dangling local output reference: s3']}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: dangling}}
  - {patch: {status: {active: true, problems: [outputRefs is deprecated]}}, expect: {status: Current}}
- name: ClusterFlow needs its output
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: ClusterFlow, metadata: {name: a, generation: 1}}
  steps: *flow
- name: SyslogNGFlow needs its output
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: SyslogNGFlow, metadata: {name: a, generation: 1}}
  steps: *flow
- name: SyslogNGClusterFlow needs its output
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: SyslogNGClusterFlow, metadata: {name: a, generation: 1}}
  steps: *flow

- name: Output need not be in use
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: Output, metadata: {name: a, generation: 1}}
  steps: &output1
  - expect: {status: InProgress}
  - {patch: {status: {active: false}}, expect: {status: Current, messageContains: not in use}}
  - patch: {status: {problems: [no output target configured]}}
    expect: {status: InProgress, reason: Grace, messageContains: no output target}
- name: ClusterOutput need not be in use
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: ClusterOutput, metadata: {name: a, generation: 1}}
  steps: *output1
- name: SyslogNGOutput need not be in use
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: SyslogNGOutput, metadata: {name: a, generation: 1}}
  steps: *output1
- name: SyslogNGClusterOutput need not be in use
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: SyslogNGClusterOutput, metadata: {name: a, generation: 1}}
  steps: *output1
- name: a Flow that only filters needs no output
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: Flow, metadata: {name: a}, spec: {filters: [{prometheus: {}}]}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {active: false}}, expect: {status: Current, messageContains: only filters}}
  - {patch: {spec: {localOutputRefs: [s3]}}, expect: {status: InProgress}}
  - patch: {spec: {localOutputRefs: [s3, loki]}, status: {active: true, problems: ['dangling local output reference: loki']}}
    expect: {status: InProgress, reason: Grace}
