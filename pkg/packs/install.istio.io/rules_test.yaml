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
- name: what istioctl keeps of an installation gets no status
  object: {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: installed-state-canary}}
  steps:
  - expect: {status: Current, messageContains: configuration only}
  - {patch: {metadata: {name: mesh}}, expect: {status: InProgress}}
  - {patch: {metadata: {annotations: {install.istio.io/ignoreReconcile: 'true'}}}, expect: {status: Current}}
- name: ACTION_REQUIRED can be written as its number
  object: {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}, status: {status: 5}}
  expect: {status: InProgress, reason: Grace, messageContains: ACTION_REQUIRED}
