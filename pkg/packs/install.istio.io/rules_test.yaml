rules: [rules.yaml]
tests:
- name: an IstioOperator installs and breaks
  object: {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}, status: {status: RECONCILING}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {status: HEALTHY}}, expect: {status: Current}}
  - {patch: {status: {status: 3}}, expect: {status: Current}}
  - {patch: {status: {status: ERROR}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: componentStatus}}
  - {patch: {status: {status: ACTION_REQUIRED, message: restart the proxies}}, expect: {status: Failed, messageContains: restart the proxies}}
