# Intel device plugins operator. intel/intel-device-plugins-for-kubernetes 94a91bc9: pkg/apis/deviceplugin/v1, whose eight
# kinds share one status, and pkg/controllers/gpu/controller.go.
# Basis: source

# The status copies two counts from the plugin's DaemonSet, and has no failure state. Both are zero
# until the DaemonSet is scheduled and a node has the label, and no device is offered until then.
# Audit lasts: it waits for a node that has the device, and otherwise its DaemonSet fails it
- apiVersion: deviceplugin.intel.com/v1
  lifecycle: true
  variables:
  - {name: wanted, expression: "valueOr(status.desiredNumberScheduled, 0)"}
  - {name: ready, expression: "valueOr(status.numberReady, 0)"}
  current: variables.wanted > 0 && variables.ready >= variables.wanted
  message: >-
    variables.wanted == 0 ? 'no node runs the plugin yet: check nodeSelector'
    : string(variables.ready) + ' of ' + string(variables.wanted) + ' nodes ready'
  causes:
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true, effect: Hold}
