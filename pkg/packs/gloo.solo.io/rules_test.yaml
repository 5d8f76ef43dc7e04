rules: [rules.yaml]
tests:
- name: "Upstream: every installation has to accept it"
  object: {apiVersion: gloo.solo.io/v1, kind: Upstream, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {statuses: {east: {state: Accepted}, west: {reportedBy: gloo}}}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {statuses: {west: {state: Warning, reason: no such secret}}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such secret}}
  - {at: 3m, patch: {status: {statuses: {west: {state: Accepted, reason: null}}}}, expect: {status: Current}}
  - at: 10m
    patch: {status: {statuses: {west: {subresourceStatuses: {proxy: {state: Rejected}}}}}}
    expect: {status: InProgress, reason: Grace, messageContains: proxy was rejected}
  - {at: 12m, expect: {status: Failed}}
- name: "Upstream: an older release reports a number"
  object: {apiVersion: gloo.solo.io/v1, kind: Upstream, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {reportedBy: gloo}}
    expect: {status: InProgress, reason: Matched, messageContains: not validated yet}
  - {patch: {status: {state: 1}}, expect: {status: Current}}
  - {at: 1m, patch: {status: {state: 2, reason: bad port}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: bad port}}
- name: "UpstreamGroup: follows its report"
  object: {apiVersion: gloo.solo.io/v1, kind: UpstreamGroup, metadata: {name: demo, generation: 1}}
  steps: &upstreamgroup
  - {patch: {status: {statuses: {}}}, expect: {status: InProgress}}
  - patch: {status: {statuses: {gloo: {state: Pending}}}}
    expect: {status: InProgress, reason: Matched, messageContains: not validated yet}
  - patch: {status: {statuses: {gloo: {state: Rejected, reason: bad matcher}}}}
    expect: {status: InProgress, reason: Grace, messageContains: bad matcher}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
  - {at: 3m, patch: {status: {statuses: {gloo: {state: Accepted, reason: null}}}}, expect: {status: Current}}
- name: "Proxy: follows its report"
  object: {apiVersion: gloo.solo.io/v1, kind: Proxy, metadata: {name: demo, generation: 1}}
  steps: *upstreamgroup
- name: "Settings: needs no report, but heeds one"
  object: {apiVersion: gloo.solo.io/v1, kind: Settings, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {statuses: {}}}, expect: {status: Current}}
  - patch: {status: {statuses: {gloo: {state: Pending}}}}
    expect: {status: InProgress, reason: Matched, messageContains: not validated yet}
  - patch: {status: {statuses: {gloo: {state: Rejected, reason: bad matcher}}}}
    expect: {status: InProgress, reason: Grace, messageContains: bad matcher}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
  - {at: 3m, patch: {status: {statuses: {gloo: {state: Accepted, reason: null}}}}, expect: {status: Current}}

- name: Settings say that they need no report
  object: {apiVersion: gloo.solo.io/v1, kind: Settings, metadata: {name: a, generation: 1}}
  expect: {status: Current, messageContains: reported nothing}
