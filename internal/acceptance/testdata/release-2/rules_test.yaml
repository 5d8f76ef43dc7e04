# Every test key that this release added.
rules: [rules.yaml]
tests:
- name: related objects
  file: widget.yaml
  related:
  - &part {apiVersion: parts.example.org/v1, kind: Part, metadata: {name: p, ownerReferences: [{kind: Widget, name: w}]}, status: {phase: Starting}}
  steps:
  - expect: {status: InProgress, messageContains: Part/p}
  - {related: [{<<: *part, status: {phase: Broken}}], expect: {status: Failed, reason: CauseFailed}}
- name: a recording
  recording: recording.jsonl
  spans:
  - {before: 10m, never: Failed, object: Widget/shop/w}
  - {from: '2026-01-01T00:10:00Z', before: event 4, always: {status: Failed, reason: GraceExpired}}
  - {from: event 4, eventually: [Current, {messageContains: set aside}]}
