# NetApp Trident: github.com/NetApp/trident, operator/crd/apis/netapp/v1/tridentorchestrator.go,
# operator/controllers/orchestrator/controller.go and persistent_store/crd/apis/netapp/v1/backendconfig.go.

# A backend stays Bound when an update fails, so the last operation counts too. Lost means that the backend is gone.
- apiVersion: trident.netapp.io/v1
  kind: TridentBackendConfig
  lifecycle: true
  failed: valueOr(status.lastOperationStatus, '') == 'Failed' || valueOr(status.phase, '') == 'Lost'
  grace: {period: 3m}
  current: valueOr(status.phase, '') == 'Bound' && valueOr(status.lastOperationStatus, '') == 'Success'
  message: valueOr(status.message, '')

# Error marks an orchestrator that is not the one in control of the installation.
- apiVersion: trident.netapp.io/v1
  kind: TridentOrchestrator
  lifecycle: true
  failed: valueOr(status.status, '') in ['Failed', 'Error']
  grace: {period: 5m, unless: "valueOr(status.status, '') == 'Error'"}
  current: "valueOr(status.status, '') == (valueOr(spec.uninstall, false) ? 'Uninstalled' : 'Installed')"
  message: valueOr(status.message, '')
