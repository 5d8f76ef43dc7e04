# OpenShift's Machine Config Operator: github.com/openshift/machine-config-operator at 7ff337a4f, pkg/controller/node/status.go
# and the kubelet-config and container-runtime-config controllers.
# Basis: source

# Degraded sums up the conditions that have the details, of which PinnedImageSetsDegraded can outlive its fault.
# The nodes of a paused pool keep running.
# Audit lasts: nodes reboot one at a time by default, so a large pool updates for days; a node that fails is Degraded
# Audit old-error: calculateStatus sets NodeDegraded and Degraded anew on each sync
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  lifecycle: true
  variables:
  - name: degraded
    expression: >-
      ['RenderDegraded', 'NodeDegraded', 'ImageBuildDegraded', 'PinnedImageSetsDegraded', 'Degraded'].filter(t, isTrue(t))
      .filter(t, t != 'PinnedImageSetsDegraded' || !isFalse('Degraded'))
  suspended: {when: "valueOr(spec.paused, false)", status: Keep}
  failed: size(variables.degraded) > 0
  grace: {period: 5m, since: "sinceOf(variables.degraded[0])"}
  current: isTrue('Updated') && !isTrue('Updating')
  message: >-
    size(variables.degraded) > 0
    ? [messageOf(variables.degraded[0]), reasonOf(variables.degraded[0]), 'degraded'].filter(s, s != '')[0]
    : (valueOr(spec.paused, false) ? 'paused with ' : '') + string(valueOr(status.updatedMachineCount, 0)) + ' of ' +
    string(valueOr(status.machineCount, 0)) + ' machines updated'

# The conditions are a log, in which the last Success or Failure counts. Success means that a MachineConfig was written:
# its pool says whether the nodes have it.
- &config
  apiVersion: machineconfiguration.openshift.io/v1
  kind: KubeletConfig
  lifecycle: true
  variables:
  - {name: log, expression: "valueOr(status.conditions, []).filter(c, valueOr(c.type, '') in ['Success', 'Failure'])"}
  - {name: last, expression: "size(variables.log) == 0 ? {} : variables.log[size(variables.log) - 1]"}
  failed: valueOr(variables.last.type, '') == 'Failure'
  grace: {period: 1m, since: variables.last.lastTransitionTime}
  deadline: {after: 1h}
  current: valueOr(variables.last.type, '') == 'Success'
  message: >-
    [valueOr(variables.last.message, ''), valueOr(variables.last.type, ''), 'not rendered yet'].filter(s, s != '')[0]
- {<<: *config, kind: ContainerRuntimeConfig}
