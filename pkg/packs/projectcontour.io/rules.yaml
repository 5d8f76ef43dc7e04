# Contour. projectcontour/contour: internal/status/proxystatus.go and internal/dag/httpproxy_processor.go.

# An error often names a Service, Secret or parent that is still to be applied. A missing include is an error
# too, although Argo CD calls it healthy: Contour answers that path with 502. Old releases have only currentStatus.
- &proxy
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  lifecycle: true
  failed: >-
    isFalse('Valid') ||
    size(valueOr(status.conditions, [])) == 0 && valueOr(status.currentStatus, '') in ['invalid', 'orphaned']
  grace: {period: 2m, since: sinceOf('Valid')}
  current: isTrue('Valid') || size(valueOr(status.conditions, [])) == 0 && valueOr(status.currentStatus, '') == 'valid'
  message: >-
    isFalse('Valid') ? status.conditions.map(c, valueOr(c.errors, []).map(e, e.message).join('; ')).join('')
    : size(valueOr(status.conditions, [])) == 0 ? valueOr(status.description, '')
    : isTrue('Valid') || reasonOf('Valid') != '' ? messageOf('Valid') : 'Contour has not validated this generation'
- <<: *proxy
  apiVersion: projectcontour.io/v1alpha1
  kind: ExtensionService
