# Every rule key and macro that this release added.
- apiVersion: example.com/v1
  kind: Widget
  lifecycle: true
  variables:
  - {name: errors, expression: 'valueOr(status.errors, 0)'}
  - {name: ready, expression: "anyGeneration(isTrue('Ready'))"}
  failed: variables.errors > 0
  current: variables.ready
  suppress:
    when: status.healed
    counter: status.errors
    since: status.healedAt
    settle: 30s
    hiddenRetry: {when: 'valueOr(status.adopting, false)', settle: 5m}
  grace: {period: 10m, since: sinceOf('Ready'), retrying: isTrue('Retrying')}
  deadline: {after: 1h, advice: "'delete it to try again'"}
  expires: status.notAfter
  message: "variables.ready ? 'ready' : 'not ready'"
  causes:
  - {apiVersion: parts.example.org/v1, kind: Part, owned: true, where: "cause.metadata.name != 'spare'", effect: Fail}
  - {apiVersion: parts.example.org/v1, kind: Part, selector: spec.selector, effect: Explain}
  - {apiVersion: parts.example.org/v1, kind: Part, refs: spec.parts}
  - {apiVersion: parts.example.org/v1, kind: Permit, when: has(spec.permit), refs: spec.permit, effect: Excuse}
- apiVersion: '*'
  failed: valueOr(status.phase, '') == 'Broken'
  current: valueOr(status.phase, '') == 'Up'
  lifecycle: true
  match: kind == 'Part'
