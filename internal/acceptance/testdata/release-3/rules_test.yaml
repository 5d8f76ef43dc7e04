# Every test key that this release added.
rules: [rules.yaml]
tests:
- name: a warning
  file: widget.yaml
  patch: {spec: {wants: [p]}, status: {errors: 0, conditions: [{type: Ready, status: 'True'}]}}
  related: [{apiVersion: parts.example.org/v1, kind: Part, metadata: {name: p}, status: {phase: Broken}}]
  expect: {status: Current, warns: true}
