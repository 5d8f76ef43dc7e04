# Every rule key and value that this release added.
- apiVersion: example.com/v1
  kind: Widget
  lifecycle: true
  suspended: {when: 'valueOr(spec.paused, false)', status: Keep}
  failed: valueOr(status.errors, 0) > 0
  grace: {period: 10m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: "isTrue('Ready') ? 'ready' : 'not ready'"
  causes:
  - {apiVersion: parts.example.org/v1, kind: Part, refs: 'valueOr(spec.needs, [])', effect: Hold, window: 2m}
  - {apiVersion: parts.example.org/v1, kind: Part, refs: 'valueOr(spec.wants, [])', effect: Warn}
  - {apiVersion: parts.example.org/v1, kind: Permit, when: has(spec.permit), refs: spec.permit, effect: Suppress}
  - {when: "has(status.notAfter) && now > timestamp(status.notAfter)", message: "'it is out of date'", effect: Warn}
  - {apiVersion: parts.example.org/v1, kind: Part, owned: true, where: size(found) > 1, message: "string(size(found)) + ' parts'"}
- apiVersion: parts.example.org/v1
  kind: Part
  failed: status.phase == 'Broken'
  current: status.phase == 'Up'
