# Sends the Events of celhealth monitor to a Provider of Flux. See docs/monitor.md.
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata:
  name: celhealth
  namespace: flux-system
spec:
  providerRef: {name: on-call} # yours, in this namespace
  eventSeverity: info # with error, no recovery is sent
  inclusionList: ['^celhealth/Healthy is '] # not Flux's own Events
  exclusionList: ['^celhealth/Healthy is True: until '] # nor a fault that is still tolerated
  # Repeat these for each namespace that holds releases. If Flux has
  # --no-cross-namespace-refs, each needs its own Alert and Provider.
  eventSources:
  - {kind: HelmRelease, name: '*', namespace: flux-system}
  - {kind: Kustomization, name: '*', namespace: flux-system}
