rules: [rules.yaml]
tests:
- name: a blip is ridden out, and an outage fails after five minutes
  recording: outage.jsonl
  spans:
  - {before: 35m, never: Failed}
  - {from: 35m, before: event 5, always: {status: Failed, messageContains: does not answer}}
  - {from: event 5, always: Current}
