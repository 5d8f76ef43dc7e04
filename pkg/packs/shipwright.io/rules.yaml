# Shipwright: github.com/shipwright-io/build at 85aa66454, pkg/apis/build/v1beta1.
# Basis: source

# Its strategy or Secret may be applied a moment later.
- apiVersion: shipwright.io/v1beta1
  kind: Build
  lifecycle: true
  variables:
  - {name: registered, expression: "valueOr(status.registered, '')"}
  failed: variables.registered == 'False'
  grace: {period: 2m}
  deadline: {after: 1h}
  current: variables.registered == 'True'
  message: >-
    variables.registered == 'True' ? 'registered'
    : [valueOr(status.message, ''), valueOr(status.reason, ''), 'not registered'].filter(s, s != '')[0]

# Audit lasts: a build is a run of any length
- apiVersion: shipwright.io/v1beta1
  kind: BuildRun
  lifecycle: true
  failed: isFalse('Succeeded')
  current: isTrue('Succeeded')
  causes:
  - {apiVersion: tekton.dev/v1, kind: TaskRun, owned: true}
  message: >-
    isTrue('Succeeded') ? 'succeeded'
    : [messageOf('Succeeded'), reasonOf('Succeeded'), isFalse('Succeeded') ? 'failed'
    : 'not finished yet'].filter(s, s != '')[0]
