# Upbound's licences. upbound/up-sdk-go d250e671: apis/licensing. The controller is not public.
# Basis: source

# A licence works until the end of its own grace period.
- apiVersion: licensing.upbound.io/v1alpha1
  kind: License
  lifecycle: true
  variables:
  - name: works
    expression: isTrue('LicenseValid') || reasonOf('LicenseValid') == 'LicenseExpiredInGrace'
  failed: isFalse('LicenseValid') && !variables.works
  grace: {period: 2m, since: "sinceOf('LicenseValid')"}
  deadline: {after: 1h}
  current: variables.works
  expires: valueOr(status.gracePeriodEndsAt, '')
  message: >-
    messageOf('LicenseValid') != '' ? messageOf('LicenseValid') : variables.works ? 'the licence is valid'
    : isFalse('LicenseValid') ? 'the licence is not valid' : 'the licence has not been checked yet'
