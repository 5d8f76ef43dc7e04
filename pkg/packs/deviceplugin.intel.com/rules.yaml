# Intel device plugins operator: github.com/intel/intel-device-plugins-for-kubernetes,
# pkg/apis/deviceplugin/v1/gpudeviceplugin_types.go and pkg/controllers/gpu/controller.go.

# The status copies two counts from the plugin's DaemonSet, and has no failure state. Both are zero
# until the DaemonSet is scheduled and a node has the label, and no device is offered until then.
- apiVersion: deviceplugin.intel.com/v1
  lifecycle: true
  current: >-
    valueOr(status.desiredNumberScheduled, 0) > 0 && valueOr(status.numberReady, 0) >= status.desiredNumberScheduled
  message: >-
    status.desiredNumberScheduled == 0 ? 'no node runs the plugin yet: check nodeSelector'
    : string(valueOr(status.numberReady, 0)) + ' of ' + string(status.desiredNumberScheduled) + ' nodes ready'
