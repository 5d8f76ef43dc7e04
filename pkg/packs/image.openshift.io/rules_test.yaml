rules: [rules.yaml]
tests:
- name: ImageStream imports its tags
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {dockerImageRepository: registry.example/a}}, expect: {status: Current}}
  - patch: {spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not imported yet}
  - patch: {status: {tags: [{tag: v1, conditions: [{type: ImportSuccess, status: 'False', generation: 2, message: not found}]}]}}
    expect: {status: Failed, messageContains: 'v1: not found'}
  - patch: {spec: {tags: [{name: v1, generation: 3, from: {kind: DockerImage}}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {tags: [{tag: v1, items: [{generation: 3}]}]}}, expect: {status: Current}}
  - patch: {spec: {tags: [{name: v1, generation: 4, from: {kind: DockerImage}}]}}
    expect: {status: InProgress, messageContains: not imported yet}
  - {patch: {status: {tags: [{tag: v1, items: [{generation: 4}, {generation: 3}]}]}}, expect: {status: Current}}
