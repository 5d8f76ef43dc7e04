# Proclaim. dogmatiq/proclaim: the conditions in crd/.

# A negative lookup only means that the records have not spread yet. An instance that no provider adopts is ignored.
- apiVersion: proclaim.dogmatiq.io/v1
  kind: DNSSDServiceInstance
  lifecycle: true
  failed: isFalse('Adopted') || ['Advertised', 'Discoverable'].exists(t, reasonOf(t).endsWith('Error'))
  grace: {period: 5m, unless: isFalse('Adopted')}
  current: isTrue('Discoverable') && !isFalse('Advertised')
  message: >-
    messageOf(isFalse('Adopted') ? 'Adopted' : reasonOf('Advertised').endsWith('Error') ? 'Advertised' : 'Discoverable')
