# OpenShift's Machine API: github.com/openshift/api at 2a3d73913, machine/v1beta1, and machine-api-operator's
# pkg/controller/machineset/status.go.
# Basis: source

# Failed is final: the machine has to be replaced.
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'Pending'].filter(s, s != '')[0]"}
  failed: variables.phase == 'Failed'
  deadline: {after: 12h}
  current: variables.phase == 'Running'
  message: "[variables.phase, valueOr(status.errorMessage, '')].filter(s, s != '').join(': ')"

# The controller carries an error over into each new status, so it counts only while machines are missing.
# Audit serving: its replicas are Machines, not Pods, and availableReplicas counts only those with a ready Node
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  lifecycle: true
  variables:
  - name: error
    expression: "[valueOr(status.errorMessage, ''), valueOr(status.errorReason, ''), 'none'].filter(s, s != '')[0]"
  - {name: available, expression: "valueOr(status.availableReplicas, 0)"}
  - {name: enough, expression: "variables.available >= valueOr(spec.replicas, 1)"}
  failed: variables.error != 'none' && !variables.enough
  deadline: {after: 12h}
  current: variables.enough && valueOr(status.observedGeneration, 0) > 0
  causes:
  - {apiVersion: machine.openshift.io/v1beta1, kind: Machine, owned: true, effect: Fail}
  message: >-
    variables.error != 'none' && !variables.enough ? variables.error
    : string(variables.available) + ' of ' + string(valueOr(spec.replicas, 1)) + ' machines are available'
