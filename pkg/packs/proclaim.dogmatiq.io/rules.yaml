# Proclaim: github.com/dogmatiq/proclaim at 61cabe3 (after v0.4.15), the conditions in crd/.
# Basis: source

# A negative lookup only means that the records have not spread yet, so Discoverable may have been False since before
# its error. An instance that no provider adopts is ignored.
# Audit old-error: adoption and each successful advertisement replace the error, and until then DNS may hold old records
- apiVersion: proclaim.dogmatiq.io/v1
  kind: DNSSDServiceInstance
  lifecycle: true
  variables:
  - name: condition
    expression: "isFalse('Adopted') ? 'Adopted' : reasonOf('Advertised').endsWith('Error') ? 'Advertised' : 'Discoverable'"
  failed: isFalse('Adopted') || reasonOf(variables.condition).endsWith('Error')
  grace:
    period: 5m
    since: "variables.condition == 'Advertised' ? sinceOf('Advertised') : ''"
    unless: isFalse('Adopted')
  deadline: {after: 3h}
  current: isTrue('Discoverable') && !isFalse('Advertised')
  message: >-
    [messageOf(variables.condition), reasonOf(variables.condition), isTrue('Discoverable') ? 'discoverable' : 'not discoverable yet']
    .filter(s, s != '')[0]
