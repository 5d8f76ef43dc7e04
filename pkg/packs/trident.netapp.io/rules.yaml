# NetApp Trident: github.com/NetApp/trident at 71dd7161, operator/crd/apis/netapp/v1/tridentorchestrator.go,
# operator/controllers/orchestrator and persistent_store/crd/apis/netapp/v1. Neither status has a time.
# Basis: source

# A backend stays Bound when an update fails, so the last operation counts too. Lost means that the backend is gone.
- apiVersion: trident.netapp.io/v1
  kind: TridentBackendConfig
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: operation, expression: "valueOr(status.lastOperationStatus, '')"}
  failed: variables.operation == 'Failed' || variables.phase == 'Lost'
  grace: {period: 3m}
  deadline: {after: 1h}
  current: variables.phase == 'Bound' && variables.operation == 'Success'
  message: >-
    valueOr(status.message, '') != '' ? status.message
    : (variables.phase == '' ? 'not bound' : variables.phase) + (variables.operation == 'Failed' ? ', and the last operation failed' : '')

# Error marks an orchestrator that is not the one in control of the installation.
- apiVersion: trident.netapp.io/v1
  kind: TridentOrchestrator
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.status, '')"}
  - {name: image, expression: "valueOr(spec.tridentImage, '')"}
  - name: newImage
    expression: >-
      variables.state == 'Installed' && variables.image != ''
      && !(valueOr(status.currentInstallationParams.tridentImage, '') in ['', variables.image])
  failed: variables.state in ['Failed', 'Error']
  grace: {period: 5m, unless: "variables.state == 'Error'"}
  deadline: {after: 3h}
  current: "variables.state == (valueOr(spec.uninstall, false) ? 'Uninstalled' : 'Installed') && !variables.newImage"
  message: >-
    variables.newImage ? 'the image in its spec is not installed yet'
    : [valueOr(status.message, ''), variables.state, 'not installed yet'].filter(s, s != '')[0]
