rules: [rules.yaml]
packs: [core]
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

- name: an Ingress warns of a missing backend, class or certificate
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: a}
    spec: {ingressClassName: nginx, rules: [{host: a.example}, {http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}, {backend: {resource: {name: bucket}}}]}}]}
    status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  related:
  - {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx}}
  - {apiVersion: v1, kind: Secret, metadata: {name: tls}}
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{name: http, port: 80}]}}
  - {apiVersion: v1, kind: Service, metadata: {name: typo}, spec: {selector: {app: wbe}}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: typo-1, labels: {kubernetes.io/service-name: typo}}}
  steps:
  - expect: &quiet {status: Current, warns: false}
  - {patch: {spec: {defaultBackend: {service: {name: gone}}}}, expect: {status: Current, warns: true, messageContains: 'Service/gone: not found'}}
  - {patch: {spec: {defaultBackend: {service: {port: {name: use-annotation}}}}}, expect: *quiet}
  - {patch: {spec: {defaultBackend: {service: {name: typo, port: {name: grpc}}}}}, expect: {status: Current, warns: true, messageContains: no ready endpoint}}
  - {patch: {spec: {defaultBackend: {service: {name: web}}}}, expect: {status: Current, warns: true, messageContains: lacks a port}}
  - {patch: {spec: {defaultBackend: {service: {port: {name: http}}}, tls: [{secretName: tls}, {hosts: [a.example]}, {secretName: shared/tls}]}}, expect: *quiet}
  - {patch: {spec: {tls: [{secretName: gone}]}}, expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}}
  - {patch: {spec: {tls: null, ingressClassName: traefik}}, expect: {status: Current, warns: true, messageContains: 'traefik: not found'}}
  - {patch: {status: {loadBalancer: {ingress: null}}}, expect: {status: InProgress, messageContains: 'traefik: not found'}}
  - {patch: {spec: {ingressClassName: null, defaultBackend: {service: {name: gone}}}}, expect: {status: InProgress, messageContains: 'Service/gone: not found'}}
