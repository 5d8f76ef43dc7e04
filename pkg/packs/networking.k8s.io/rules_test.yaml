rules: [rules.yaml]
tests:
- name: an Ingress needs an address
  object: {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a, generation: 1}, status: {loadBalancer: {}}}
  steps:
  - expect: {status: InProgress, messageContains: no address}
  - patch: {status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}}
    expect: {status: Current, messageContains: lb.example.com}
  - patch: {status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 443, error: CertificateMissing}]}]}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: 'port 443: CertificateMissing'}}
