rules: [rules.yaml]
tests:
- name: "VirtualService: every installation has to accept it"
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualService, metadata: {name: demo, generation: 1}}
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
- name: "VirtualService: an older release reports a number"
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualService, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {reportedBy: gloo}}
    expect: {status: InProgress, reason: Matched, messageContains: not validated yet}
  - {patch: {status: {state: 1}}, expect: {status: Current}}
  - {at: 1m, patch: {status: {state: 2, reason: bad port}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: bad port}}
- name: "Gateway: follows its report"
  object: {apiVersion: gateway.solo.io/v1, kind: Gateway, metadata: {name: demo, generation: 1}}
  steps: &gateway
  - {patch: {status: {statuses: {}}}, expect: {status: InProgress}}
  - patch: {status: {statuses: {gloo: {state: Pending}}}}
    expect: {status: InProgress, reason: Matched, messageContains: not validated yet}
  - patch: {status: {statuses: {gloo: {state: Rejected, reason: bad matcher}}}}
    expect: {status: InProgress, reason: Grace, messageContains: bad matcher}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
  - {at: 3m, patch: {status: {statuses: {gloo: {state: Accepted, reason: null}}}}, expect: {status: Current}}
- name: "RouteTable: follows its report"
  object: {apiVersion: gateway.solo.io/v1, kind: RouteTable, metadata: {name: demo, generation: 1}}
  steps: *gateway
- name: "RouteOption: waits only when it attaches itself"
  object: {apiVersion: gateway.solo.io/v1, kind: RouteOption, metadata: {name: demo, generation: 1}}
  steps: &routeoption
  - {patch: {spec: {options: {timeout: 5s}}}, expect: {status: Current}}
  - {patch: {spec: {targetRefs: [{name: shop}]}}, expect: {status: InProgress, reason: NoStatus}}
  - patch: {status: {statuses: {gloo: {state: Pending}}}}
    expect: {status: InProgress, reason: Matched, messageContains: not validated yet}
  - patch: {status: {statuses: {gloo: {state: Rejected, reason: bad matcher}}}}
    expect: {status: InProgress, reason: Grace, messageContains: bad matcher}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
  - {at: 3m, patch: {status: {statuses: {gloo: {state: Accepted, reason: null}}}}, expect: {status: Current}}
- name: "VirtualHostOption: waits only when it attaches itself"
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualHostOption, metadata: {name: demo, generation: 1}}
  steps: *routeoption
- name: "MatchableHttpGateway: needs no report, but heeds one"
  object: {apiVersion: gateway.solo.io/v1, kind: MatchableHttpGateway, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {statuses: {}}}, expect: {status: Current}}
  - patch: {status: {statuses: {gloo: {state: Pending}}}}
    expect: {status: InProgress, reason: Matched, messageContains: not validated yet}
  - patch: {status: {statuses: {gloo: {state: Rejected, reason: bad matcher}}}}
    expect: {status: InProgress, reason: Grace, messageContains: bad matcher}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
  - {at: 3m, patch: {status: {statuses: {gloo: {state: Accepted, reason: null}}}}, expect: {status: Current}}

- name: a MatchableHttpGateway says that it needs no report
  object: {apiVersion: gateway.solo.io/v1, kind: MatchableHttpGateway, metadata: {name: a, generation: 1}}
  expect: {status: Current, messageContains: reported nothing}
