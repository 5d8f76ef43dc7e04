rules: [rules.yaml]
packs: [core, apps]
tests:
- name: a validating webhook that fails closed needs a backend
  object: &configuration
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: a}
    webhooks: [&hook {name: pods.example.com, clientConfig: {service: {namespace: policy, name: hook}}}]
  related:
  - &service {apiVersion: v1, kind: Service, metadata: {name: hook, namespace: policy}, spec: {selector: {app: hook}}}
  - &slice
    apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: hook-1, namespace: policy, labels: {kubernetes.io/service-name: hook}}
    endpoints: [{conditions: {ready: true}}]
  steps: &steps
  - expect: &quiet {status: Current, warns: false}
  - patch: {webhooks: [*hook, &lost {name: jobs.example.com, clientConfig: {service: {namespace: other, name: hook}}}]}
    expect: {status: Current, warns: true, messageContains: 'Service/other/hook: not found; warning: webhook jobs.example.com'}
  - {patch: {webhooks: [{<<: *lost, failurePolicy: Ignore}, {name: far.example.com, clientConfig: {url: 'https://example.com'}}]}, expect: *quiet}
  - {patch: {webhooks: null}, expect: *quiet}
  - patch: {webhooks: [*hook]}
    related:
    - *service
    - &empty {<<: *slice, endpoints: null}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: hook, namespace: policy}, spec: {replicas: 0, template: {metadata: {labels: {app: hook}}}}}
    expect: {status: Current, warns: true, messageContains: Service policy/hook has no ready endpoint}
  - {related: [{<<: *service, spec: {type: ExternalName}}, *empty], expect: *quiet}

- name: so does a mutating one
  object: {<<: *configuration, kind: MutatingWebhookConfiguration}
  related: [*service, *slice]
  steps: *steps
