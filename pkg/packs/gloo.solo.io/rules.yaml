# Gloo Edge: github.com/solo-io/solo-kit, api/v1/status.proto; github.com/solo-io/gloo,
# projects/gloo/pkg/syncer/envoy_translator_syncer.go and projects/gloo/pkg/syncer/setup/setup_syncer.go.

# Each Gloo installation reports under its own namespace in status.statuses; older releases put one report in status
# itself. A state is a name or its number, and Pending (0) may be left out. Rejected and Warning often clear when a
# missing upstream or secret arrives. An accepted object whose proxy was rejected is not being served yet.
- &reported
  apiVersion: gloo.solo.io/v1
  kind: Upstream
  lifecycle: true
  inProgress: >-
    ([status].filter(r, valueOr(r.reportedBy, '') != '') +
    valueOr(status.statuses, {}).map(ns, status.statuses[ns])).exists(r,
    string(valueOr(r.state, 0)) in ['Pending', '0'] || (string(r.state) in ['Accepted', '1'] &&
    valueOr(r.subresourceStatuses, {}).map(p, r.subresourceStatuses[p]).exists(s,
    string(valueOr(s.state, 0)) in ['Rejected', '2'])))
  failed: >-
    ([status] + valueOr(status.statuses, {}).map(ns, status.statuses[ns])).exists(r,
    string(valueOr(r.state, 0)) in ['Rejected', '2', 'Warning', '3'])
  grace: {period: 2m}
  current: valueOr(status.statuses, {}).size() > 0 || string(valueOr(status.state, 0)) in ['Accepted', '1']
  message: >-
    ([status] + valueOr(status.statuses, {}).map(ns, status.statuses[ns])).map(r,
    valueOr(r.reason, '') != '' ? r.reason :
    valueOr(r.subresourceStatuses, {}).map(p, r.subresourceStatuses[p]).exists(s,
    string(valueOr(s.state, 0)) in ['Rejected', '2']) ? 'its proxy was rejected' :
    string(valueOr(r.state, '')) in ['Accepted', '1'] || valueOr(r.reportedBy, valueOr(r.state, '')) == '' ? '' :
    string(valueOr(r.state, 0)) in ['Pending', '0'] ? 'not validated yet' : 'not accepted')
    .filter(s, s != '')[?0].orValue(kind == 'Settings' ? 'no error reported, and no report is expected' : '')
- {<<: *reported, kind: UpstreamGroup}
- {<<: *reported, kind: Proxy}

# Gloo's status reporter has no client for Settings, so waiting for a first report, as Argo CD does, would not end.
- {<<: *reported, kind: Settings, current: 'true'}
