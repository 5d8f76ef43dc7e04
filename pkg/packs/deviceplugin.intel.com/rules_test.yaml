rules: [rules.yaml]
tests:
- name: GpuDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: GpuDevicePlugin, metadata: {name: a, generation: 1}}
  steps: &plugin
  - expect: {status: InProgress}
  - patch: {status: {desiredNumberScheduled: 0, numberReady: 0}}
    expect: {status: InProgress, messageContains: check nodeSelector}
  - patch: {status: {desiredNumberScheduled: 2, numberReady: 1}}
    expect: {status: InProgress, messageContains: '1 of 2 nodes ready'}
  - {patch: {status: {numberReady: 2}}, expect: {status: Current}}
- name: NpuDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: NpuDevicePlugin, metadata: {name: a, generation: 1}}
  steps: *plugin
- name: QatDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: QatDevicePlugin, metadata: {name: a, generation: 1}}
  steps: *plugin
- name: SgxDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: SgxDevicePlugin, metadata: {name: a, generation: 1}}
  steps: *plugin
- name: DsaDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: DsaDevicePlugin, metadata: {name: a, generation: 1}}
  steps: *plugin
- name: IaaDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: IaaDevicePlugin, metadata: {name: a, generation: 1}}
  steps: *plugin
- name: DlbDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: DlbDevicePlugin, metadata: {name: a, generation: 1}}
  steps: *plugin
- name: FpgaDevicePlugin
  object: {apiVersion: deviceplugin.intel.com/v1, kind: FpgaDevicePlugin, metadata: {name: a, generation: 1}}
  steps: *plugin
- name: a GpuDevicePlugin is explained by its DaemonSet
  object: {apiVersion: deviceplugin.intel.com/v1, kind: GpuDevicePlugin, metadata: {name: a}}
  related:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: deviceplugin.intel.com/v1, kind: GpuDevicePlugin, name: a}]}
    status: {desiredNumberScheduled: 1}
  expect: {status: InProgress, messageContains: DaemonSet/shop/culprit}
- name: from the first status, through a rollout, to every Pod down
  object: {apiVersion: deviceplugin.intel.com/v1, kind: GpuDevicePlugin, metadata: {name: a, uid: u}}
  steps:
  - {patch: {status: {controlledDaemonSet: {name: a}, desiredNumberScheduled: 0, numberReady: 0}}, expect: {status: InProgress}}
  - patch: {status: {desiredNumberScheduled: 2, numberReady: 2}}
    related:
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: a, generation: 1, ownerReferences: [{kind: GpuDevicePlugin, name: a, uid: u}]}
      status: {observedGeneration: 1, desiredNumberScheduled: 2, numberReady: 2, numberAvailable: 2}
    expect: {status: InProgress, reason: Held}
  - {patch: {status: {numberReady: 0}}, expect: {status: InProgress, messageContains: 0 of 2 nodes ready}}
