rules: [rules.yaml]
tests:
- name: "TridentBackendConfig: binds, fails an update, is lost"
  object: {apiVersion: trident.netapp.io/v1, kind: TridentBackendConfig, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {phase: Bound, lastOperationStatus: Success}}, expect: {status: Current}}
  - at: 1m
    patch: {status: {lastOperationStatus: Failed, message: bad credentials}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, expect: {status: Failed, messageContains: bad credentials}}
  - {at: 5m, patch: {status: {phase: Lost, lastOperationStatus: Success}}, expect: {status: Failed}}
  - {at: 6m, patch: {status: {phase: Unknown}}, expect: {status: InProgress, reason: NoMatch}}
- name: "TridentOrchestrator: installs and uninstalls"
  object: {apiVersion: trident.netapp.io/v1, kind: TridentOrchestrator, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {status: Installing}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 1m, patch: {status: {status: Failed, message: image pull}}, expect: {status: InProgress, reason: Grace}}
  - {at: 6m, expect: {status: Failed, messageContains: image pull}}
  - {at: 7m, patch: {status: {status: Installed}}, expect: {status: Current}}
  - {at: 8m, patch: {spec: {uninstall: true}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 9m, patch: {status: {status: Uninstalled}}, expect: {status: Current}}
- name: "TridentOrchestrator: a second orchestrator fails at once"
  object: {apiVersion: trident.netapp.io/v1, kind: TridentOrchestrator, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {status: Error, message: bound to another}}
    expect: {status: Failed, messageContains: bound to another}
- name: "TridentOrchestrator: a new image is waited for"
  object:
    apiVersion: trident.netapp.io/v1
    kind: TridentOrchestrator
    metadata: {name: demo}
    status: {status: Installed, currentInstallationParams: {tridentImage: 'trident:1'}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {tridentImage: 'trident:2'}}, expect: {status: InProgress, messageContains: not installed yet}}
  - {patch: {status: {currentInstallationParams: {tridentImage: 'trident:2'}}}, expect: {status: Current}}
- name: "TridentOrchestrator: the first status is Installing"
  object: {apiVersion: trident.netapp.io/v1, kind: TridentOrchestrator, metadata: {name: demo}}
  patch: {status: {status: Installing, message: Installing Trident}}
  expect: {status: InProgress}
