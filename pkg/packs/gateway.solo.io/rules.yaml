# Gloo Edge. solo-io/solo-kit: api/v1/status.proto. solo-io/gloo 8d57572e:
# projects/gateway/pkg/translator and the option plugins in projects/gateway2/translator/plugins.
# Basis: source

# Rejected and Warning often clear when a missing upstream or secret arrives, and have no time. An accepted object whose
# proxy was rejected is not being served.
# Audit old-error: each report replaces the last whole, so Rejected and Warning describe the present configuration
- &reported
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  lifecycle: true
  variables:
  # Each Gloo installation reports under its own namespace; older releases put one report in status itself.
  - name: reports
    expression: >-
      (valueOr(status.reportedBy, '') != '' || valueOr(status.state, null) != null ? [status] : []) +
      valueOr(status.statuses, {}).map(ns, valueOr(status.statuses[ns], {}))
  # A state is a name or its number, and Pending (0) may be left out.
  - {name: states, expression: "variables.reports.map(r, string(valueOr(r.state, 0)))"}
  - {name: pending, expression: "variables.states.exists(s, s in ['Pending', '0'])"}
  - {name: rejected, expression: "variables.states.exists(s, s in ['Rejected', '2', 'Warning', '3'])"}
  - name: proxyRejected
    expression: >-
      variables.reports.exists(r, string(valueOr(r.state, 0)) in ['Accepted', '1'] &&
      valueOr(r.subresourceStatuses, {}).exists(p, string(valueOr(r.subresourceStatuses[p].state, 0)) in ['Rejected', '2']))
  - {name: reasons, expression: "variables.reports.map(r, valueOr(r.reason, '')).filter(s, s != '')"}
  inProgress: variables.pending
  failed: variables.rejected || variables.proxyRejected
  grace: {period: 2m}
  deadline: {after: 1h}
  current: size(variables.reports) > 0
  message: >-
    size(variables.reasons) > 0 ? variables.reasons[0] : variables.proxyRejected ? 'its proxy was rejected'
    : variables.pending ? 'not validated yet' : variables.rejected ? 'not accepted'
    : size(variables.reports) > 0 ? 'accepted' : 'Gloo has reported nothing'
- {<<: *reported, kind: Gateway}
- {<<: *reported, kind: RouteTable}

# Gloo reports on options that attach themselves with targetRefs, not on those that a route or host pulls in by name.
# An object with no options at all configures nothing; that it waits rests on example objects, not on Gloo's code.
# Audit old-error: each report replaces the last whole, so Rejected and Warning describe the present configuration
- &option
  <<: *reported
  kind: RouteOption
  current: >-
    size(variables.reports) > 0 ||
    size(valueOr(spec.options, {})) > 0 && size(valueOr(spec.targetRefs, [])) == 0 && size(valueOr(spec.targetRef, {})) == 0
- {<<: *option, kind: VirtualHostOption}

# The translator never marks this kind as accepted, so waiting for a first report, as Argo CD does, would not end.
# Audit old-error: each report replaces the last whole, so Rejected and Warning describe the present configuration
- {<<: *reported, kind: MatchableHttpGateway, current: 'true'}
