# Contour: github.com/projectcontour/contour at 31c4bb38e, internal/status/{proxystatus,extensionstatus}.go and
# internal/dag/httpproxy_processor.go.
# Basis: source

# An error often names a Service, Secret or parent that is still to be applied. A missing include is an error
# too, although Argo CD calls it healthy: Contour answers that path with 502. Old releases have only currentStatus.
# Audit undated: currentStatus, which is all that old releases write, has no time
- &proxy
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  lifecycle: true
  variables:
  - {name: conditions, expression: "valueOr(status.conditions, [])"}
  - {name: oldStatus, expression: "size(variables.conditions) == 0 ? valueOr(status.currentStatus, '') : ''"}
  failed: isFalse('Valid') || variables.oldStatus in ['invalid', 'orphaned']
  grace: {period: 2m, since: sinceOf('Valid')}
  deadline: {after: 1h}
  current: isTrue('Valid') || variables.oldStatus == 'valid'
  message: >-
    isTrue('Valid') ? 'valid'
    : (isFalse('Valid')
      ? [variables.conditions.map(c, valueOr(c.errors, []).map(e, valueOr(e.message, '')).join('; ')).join(''), messageOf('Valid'), 'not valid']
      : [variables.oldStatus == '' ? '' : valueOr(status.description, variables.oldStatus), 'Contour has not validated this generation'])
      .filter(s, s != '')[0]
- {<<: *proxy, apiVersion: projectcontour.io/v1alpha1, kind: ExtensionService}
