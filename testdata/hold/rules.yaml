- apiVersion: v1
  kind: Service
  causes:
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    selector: "'kubernetes.io/service-name=' + metadata.name"
    where: cause.endpoints.exists(e, e.conditions.ready)
    message: "'no ready endpoint'"
    effect: Hold
    window: 5m
