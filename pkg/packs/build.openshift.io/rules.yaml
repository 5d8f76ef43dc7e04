# OpenShift builds: github.com/openshift/api at 2a3d73913, build/v1/types.go. A BuildConfig reports no health.
# Basis: source

# Audit lasts: a build is a run of any length, and may wait its turn behind others
# Audit serving: its Pod runs to completion and serves nothing
- apiVersion: build.openshift.io/v1
  kind: Build
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'New'].filter(s, s != '')[0]"}
  failed: variables.phase in ['Failed', 'Error', 'Cancelled']
  current: variables.phase == 'Complete'
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: "[variables.phase, valueOr(status.reason, ''), valueOr(status.message, '')].filter(s, s != '').join(': ')"
