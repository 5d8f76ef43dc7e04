# Kubernetes' admission webhooks. From kubernetes/api admissionregistration/v1/types.go.
# Basis: source

# A configuration has no status. But a webhook that fails closed and has no backend refuses every request that it matches.
- &configuration
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  lifecycle: true
  variables:
  - name: closed
    expression: webhooks.filter(w, valueOr(w.failurePolicy, 'Fail') == 'Fail' && valueOr(w.clientConfig.service.name, '') != '')
  - {name: services, expression: "variables.closed.map(w, w.clientConfig.service)"}
  current: 'true'
  message: "'registered'"
  causes:
  # With where false, only a missing Service counts.
  - {apiVersion: v1, kind: Service, refs: variables.services, where: 'false', effect: Warn}
  # The Service's own warning would not do: it excuses a workload that is scaled to zero, which refuses requests all the same.
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    when: size(variables.closed) > 0
    selector: "'kubernetes.io/service-name in (' + variables.services.map(s, s.name).join(',') + ')'"
    where: >-
      variables.services.all(s, found.exists(slice,
      slice.metadata['namespace'] == s['namespace'] && slice.metadata.labels['kubernetes.io/service-name'] == s.name &&
      valueOr(slice.endpoints, []).exists(e, valueOr(e.conditions.ready, true))))
    message: >-
      variables.closed.filter(w, !found.exists(slice, slice.metadata['namespace'] == w.clientConfig.service['namespace'] &&
      slice.metadata.labels['kubernetes.io/service-name'] == w.clientConfig.service.name &&
      valueOr(slice.endpoints, []).exists(e, valueOr(e.conditions.ready, true))))
      .map(w, 'webhook ' + valueOr(w.name, '') + ' fails closed, and Service ' +
      w.clientConfig.service['namespace'] + '/' + w.clientConfig.service.name + ' has no ready endpoint')[0]
    effect: Warn
  - {apiVersion: v1, kind: Service, refs: variables.services, where: "valueOr(cause.spec.type, '') == 'ExternalName'", effect: Excuse}
- {<<: *configuration, kind: MutatingWebhookConfiguration}
