rules: [rules.yaml]
tests:
- name: SopsSecret is decrypted
  object: {apiVersion: isindir.github.com/v1alpha3, kind: SopsSecret, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {message: Decryption error}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: Decryption error}}
  - {patch: {status: {message: Healthy}}, expect: {status: Current}}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, reason: Suspended}}
