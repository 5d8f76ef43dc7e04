rules: [timelines.yaml]
tests:
- name: a window closes on time, and recovery shows at once
  object: &graced {apiVersion: example.com/v1, kind: Graced, metadata: {name: a, generation: 1}, status: {state: error}}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 10m}
  - {at: 9m59s, expect: {status: InProgress, requeueAfter: 1s}}
  - {at: 10m, expect: {status: Failed, reason: GraceExpired, requeueAfter: 0s, messageContains: "failing since 2026-01-01T00:00:00Z"}}
  - {at: 11m, patch: &ok {status: {state: ok}}, expect: {status: Current}}
- name: flapping keeps the clock, and a quiet spell resets it
  object: *graced
  steps:
  - expect: {status: InProgress}
  - {at: 6m, patch: *ok, expect: {status: Current}}
  - {at: 10m59s, patch: &error {status: {state: error}}, expect: {status: Failed}}
  - {at: 12m, patch: *ok, expect: {status: Current}}
  - {at: 17m, patch: *error, expect: {status: InProgress, requeueAfter: 10m}}
- name: an Unknown look neither starts a quiet spell nor ends one
  object: *graced
  steps:
  - expect: {status: InProgress}
  - {at: 1m, patch: &unknown {status: {state: null}}, expect: {status: Unknown}}
  - {at: 20m, patch: *error, expect: {status: Failed}}
  - {at: 21m, patch: {status: {state: busy}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 24m, patch: *unknown, expect: {status: Unknown}}
  - {at: 26m, patch: *error, expect: {status: InProgress, requeueAfter: 10m}}
- name: unless skips the window
  object: *graced
  patch: {status: {fatal: true}}
  expect: {status: Failed, reason: Matched}
- name: a new generation, a new UID and a pause each start afresh
  object: *graced
  patch: {status: {since: '2025-01-01T00:00:00Z'}}
  steps:
  - expect: {status: Failed}
  - {at: 1m, patch: {metadata: {generation: 2}}, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 11m, expect: {status: Failed}}
  - {at: 12m, recreate: true, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 30m, patch: {status: {paused: true}}, expect: {status: InProgress, reason: Suspended, requeueAfter: 0s}}
  - {at: 31m, patch: {status: {paused: null}}, expect: {status: InProgress, reason: Grace, requeueAfter: 10m}}
- name: since moves the start earlier, never later, and survives a restart
  object: *graced
  patch: {status: {since: '2025-12-31T23:56:00Z'}}
  steps:
  - expect: {status: InProgress, requeueAfter: 6m}
  - {at: 1m, restart: true, expect: {status: InProgress, requeueAfter: 5m}}
  - {at: 2m, patch: {status: {since: '2026-01-01T00:02:00Z'}}, expect: {status: InProgress, requeueAfter: 4m}}
- name: since does not reach into the last episode
  object: *graced
  patch: {status: {since: '2025-01-01T00:00:00Z'}}
  steps:
  - expect: {status: Failed}
  - {at: 1m, patch: *ok, expect: {status: Current}}
  - {at: 8m, patch: {status: {state: error, since: '2026-01-01T00:02:00Z'}}, expect: {status: InProgress, requeueAfter: 8m}}
- name: a since from before a look that saw no failure dates something else
  object: *graced
  patch: {metadata: {generation: null}, status: {state: ok, since: '2025-01-01T00:00:00Z'}}
  steps:
  - expect: {status: Current}
  - {at: 1h, patch: *error, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 1h10m, expect: {status: Failed}}
- name: a future or malformed since is ignored
  object: *graced
  patch: {status: {since: '2030-01-01T00:00:00Z'}}
  steps:
  - expect: {status: InProgress, requeueAfter: 10m}
  - {at: 1m, patch: {status: {since: yesterday}}, expect: {status: InProgress, requeueAfter: 9m}}
- name: a failure is forgotten when unseen for eight days and the longest duration
  object: *graced
  steps:
  - expect: {status: InProgress}
  - {at: 192h9m, expect: {status: Failed}}
  - {at: 384h19m, expect: {status: InProgress}}

- name: suppression is immediate until a failure has been seen
  object: &suppressed {apiVersion: example.com/v1, kind: Suppressed, metadata: {name: a, generation: 1}, status: {state: ok, errors: 3, count: 3}}
  steps:
  - expect: {status: Current, reason: Suppressed}
  - {at: 1m, patch: *error, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, patch: *ok, expect: {status: InProgress, reason: Settling, requeueAfter: 3m}}
  - {at: 4m, patch: *error, expect: {status: InProgress, reason: Grace}}
  - {at: 4m30s, patch: *ok, expect: {status: InProgress, reason: Settling, requeueAfter: 3m}}
  - {at: 5m, patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: Settling}}
  - {at: 7m30s, expect: {status: Current, reason: Suppressed}}
- name: settling is never Failed, even past the window and the deadline
  object: *suppressed
  patch: *error
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2h, patch: *ok, expect: {status: InProgress, reason: Settling}}
  - {at: 2h3m, expect: {status: Current}}
- name: a rise holds Current back but never fails, and a fall rebases
  object: *suppressed
  patch: {status: {errors: 0}}
  steps:
  - expect: {status: Current, reason: Matched}
  - {at: 1m, patch: {status: {count: 4}}, expect: {status: InProgress, reason: Settling, requeueAfter: 3m}}
  - {at: 30m, patch: {status: {count: 5}}, expect: {status: InProgress, reason: Settling}}
  - {at: 33m, patch: {status: {count: 0}}, expect: {status: Current}}
  - {at: 34m, patch: {status: {count: null}}, expect: {status: Current}}
  - {at: 35m, patch: {status: {count: 1}}, expect: {status: InProgress, reason: Settling}}
  - {at: 40m, patch: {status: {state: busy}}, expect: {status: InProgress, reason: NoMatch}}
- name: a rise keeps the episode open
  object: *suppressed
  patch: *error
  steps:
  - expect: {status: InProgress}
  - {at: 1m, patch: *ok, expect: {status: InProgress}}
  - {at: 9m, patch: {status: {count: 4}}, expect: {status: InProgress}}
  - {at: 15m, patch: *error, expect: {status: Failed}}

- name: a deadline runs through InProgress and Unknown, and Current clears it
  object: &timed {apiVersion: example.com/v1, kind: Timed, metadata: {name: a, generation: 1}, status: {state: busy, other: 1}}
  steps:
  - expect: {status: InProgress, requeueAfter: 1h, messageContains: "the deadline is 2026-01-01T01:00:00Z"}
  - {at: 30m, patch: *unknown, expect: {status: Unknown, requeueAfter: 30m}}
  - {at: 1h, expect: {status: Failed, reason: DeadlineExceeded, messageContains: has no status.state}}
  - {at: 61m, patch: *ok, expect: {status: Current}}
  - {at: 62m, patch: {status: {state: busy}}, expect: {status: InProgress, requeueAfter: 1h}}
  - {at: 2h, patch: {metadata: {generation: 2}}, expect: {status: InProgress, requeueAfter: 1h}}
  - {at: 3h, patch: {metadata: {deletionTimestamp: '2026-01-01T03:00:00Z'}}, expect: {status: Terminating}}
- name: a deadline's since is floored by creation and by the last Current look
  object: *timed
  patch: {metadata: {creationTimestamp: '2025-12-31T23:40:00Z'}, status: {since: '2025-01-01T00:00:00Z'}}
  steps:
  - expect: {status: InProgress, requeueAfter: 40m}
  - {at: 50m, patch: *ok, expect: {status: Current}}
  - {at: 51m, patch: {status: {state: busy}}, expect: {status: InProgress, requeueAfter: 1h}}
- name: a stale status does not date the wait
  object: *timed
  patch: {metadata: {generation: 2}, status: {observedGeneration: 1, since: '2025-01-01T00:00:00Z'}}
  expect: {status: InProgress, reason: StaleGeneration, requeueAfter: 1h}

- name: after a gap a changed object gets a new window, once until it is seen well
  object: *graced
  patch: {metadata: {resourceVersion: '1'}}
  steps:
  - expect: {status: InProgress}
  - {at: 5m, patch: {metadata: {resourceVersion: '2'}}, expect: {status: InProgress, requeueAfter: 5m}}
  - {at: 1h, expect: {status: Failed}}
  - {at: 2h, patch: {metadata: {resourceVersion: '3'}}, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 170h, patch: {metadata: {resourceVersion: '4'}}, expect: {status: Failed}}
  - {at: 171h, patch: {metadata: {resourceVersion: '5'}, status: {state: ok}}, expect: {status: Current}}
  - {at: 171h1m, patch: {metadata: {resourceVersion: '6'}, status: {state: error}}, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 172h, patch: {metadata: {resourceVersion: '7'}}, expect: {status: InProgress, requeueAfter: 10m}}
- name: since shows that a failure lasted through a gap
  object: *graced
  patch: {metadata: {resourceVersion: '1'}, status: {since: '2026-01-01T00:00:00Z'}}
  steps:
  - expect: {status: InProgress}
  - {at: 2h, patch: {metadata: {resourceVersion: '2'}}, expect: {status: Failed}}
- name: after a long gap a changed object gets a new deadline, once
  object: *timed
  patch: {metadata: {resourceVersion: '1'}}
  steps:
  - expect: {status: InProgress}
  - {at: 24h, patch: {metadata: {resourceVersion: '2'}}, expect: {status: InProgress, requeueAfter: 1h}}
  - {at: 48h, patch: {metadata: {resourceVersion: '3'}}, expect: {status: Failed}}
- name: an old deadline does not cut short the window that a gap gave
  object: &retried {apiVersion: example.com/v1, kind: Retried, metadata: {name: a, generation: 1, resourceVersion: '1'}, status: {state: error, count: 1}}
  steps:
  - expect: {status: InProgress}
  - {at: 55m, patch: {metadata: {resourceVersion: '2'}}, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 61m, expect: {status: InProgress, reason: Grace}}
- name: status writes that raise the generation earn one window, and edits always do
  object: *graced
  steps:
  - expect: {status: InProgress}
  - {at: 1m, patch: {metadata: {generation: 2}, status: {tries: 1}}, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 2m, patch: {metadata: {generation: 3}, status: {tries: 2}}, expect: {status: InProgress, requeueAfter: 9m}}
  # Two writes, of which the second undid the first.
  - {at: 3m, patch: {metadata: {generation: 5}}, expect: {status: InProgress, requeueAfter: 8m}}
  - {at: 4m, patch: {metadata: {generation: 6}, spec: {size: 2}}, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 5m, patch: {metadata: {generation: 7}}, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 6m, patch: {metadata: {generation: 8}, status: {tries: 3}}, expect: {status: InProgress, requeueAfter: 10m}}
  # This write shows that there is a status subresource after all.
  - {at: 7m, patch: {status: {tries: 4}}, expect: {status: InProgress, requeueAfter: 9m}}
  - {at: 8m, patch: {metadata: {generation: 9}, status: {tries: 5}}, expect: {status: InProgress, requeueAfter: 10m}}

- name: settling applies although failed no longer holds, and is longer after a hidden retry's failure
  object: *retried
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 1m, patch: *ok, expect: {status: InProgress, reason: Settling, requeueAfter: 1m}}
  - {at: 2m, patch: {status: {state: error, hidden: true}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, patch: {status: {hidden: null}}, expect: {status: InProgress, reason: Grace}}
  - {at: 4m, patch: *ok, expect: {status: InProgress, reason: Settling, requeueAfter: 5m}}
  - {at: 9m, expect: {status: Current}}
  - {at: 9m30s, patch: *error, expect: {status: InProgress, reason: Grace}}
  - {at: 9m40s, patch: {status: {state: ok, count: 2}}, expect: {status: InProgress, reason: Settling, requeueAfter: 1m}}
  # Nobody saw this failure.
  - {at: 20m, patch: {status: {count: 3}}, expect: {status: InProgress, reason: Settling, requeueAfter: 5m}}
- name: since shortens settling, but not to before the last look, nor past a rise
  object: *retried
  steps:
  - {at: 1m, expect: {status: InProgress}}
  - {at: 5m, patch: {status: {state: ok, since: '2026-01-01T00:01:00Z'}}, expect: {status: InProgress, requeueAfter: 1m}}
  - {at: 6m, patch: *error, expect: {status: InProgress}}
  - {at: 9m, patch: {status: {state: ok, since: '2026-01-01T00:07:00Z'}}, expect: {status: Current}}
  - {at: 50m, patch: {status: {count: 2, since: '2026-01-01T00:20:00Z'}}, expect: {status: InProgress, reason: Settling, requeueAfter: 1s}}
  - {at: 50m1s, expect: {status: Current}}
- name: a retry is not a recovery
  object: *retried
  steps:
  - expect: {status: InProgress}
  - {at: 1m, patch: {status: {state: retrying}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 30m, patch: *error, expect: {status: Failed, reason: GraceExpired}}
  - {at: 31m, patch: {status: {state: busy}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 41m, patch: *error, expect: {status: InProgress, reason: Grace, requeueAfter: 10m}}

- name: a status expires
  object: {apiVersion: example.com/v1, kind: Expiring, metadata: {name: a, generation: 1}, status: {state: ok, until: '2026-01-01T01:00:00Z'}}
  steps:
  - expect: {status: Current, requeueAfter: 1h}
  - {at: 1h, expect: {status: Failed, reason: Expired, requeueAfter: 0s, messageContains: 'the status is out of date; it expired at 2026-01-01T01:00:00Z'}}
  - {patch: {status: {state: busy}}, expect: {status: Failed, reason: Expired, messageContains: 'the state is busy; it expired'}}
  - {patch: {status: {paused: true}}, expect: {status: InProgress, reason: Suspended, messageContains: expired}}
  - {patch: {metadata: {generation: 2}, status: {paused: null, observedGeneration: 1}}, expect: {status: InProgress, reason: StaleGeneration}}
  - {patch: {status: {observedGeneration: 2, state: ok, until: '0001-01-01T00:00:00Z'}}, expect: {status: Current, requeueAfter: 0s}}
  - {patch: {status: {until: null}}, expect: {status: Current}}

- name: a fault that is seen daily is Failed the third time, although each status write raises the generation
  object: {apiVersion: example.com/v1, kind: Graced, metadata: {name: a, generation: 1, resourceVersion: '1'}, status: {state: error, tries: 1}}
  steps:
  - expect: {status: InProgress}
  - {at: 24h, patch: {metadata: {generation: 6, resourceVersion: '2'}, status: {tries: 2}}, expect: {status: InProgress}}
  - {at: 48h, patch: {metadata: {generation: 11, resourceVersion: '3'}, status: {tries: 3}}, expect: {status: Failed}}
