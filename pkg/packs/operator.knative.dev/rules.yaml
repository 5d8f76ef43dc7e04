# Knative Operator. knative/operator: pkg/apis/operator/v1beta1/knativeserving_lifecycle.go.

# Ready is False all through a normal install, so only the reason Error is a failure. Argo CD also calls a Ready
# status other than True, False or Unknown degraded; the operator never writes one.
- &knative
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  lifecycle: true
  failed: >-
    ['Ready', 'InstallSucceeded', 'DependenciesInstalled', 'VersionMigrationEligible']
    .exists(t, isFalse(t) && reasonOf(t) == 'Error')
  grace:
    period: 5m
    since: "isFalse('InstallSucceeded') ? sinceOf('InstallSucceeded') : ''"
    unless: isFalse('VersionMigrationEligible')
  current: isTrue('Ready')
  message: >-
    (['VersionMigrationEligible', 'InstallSucceeded', 'DependenciesInstalled'].filter(t, isFalse(t)) + ['Ready'])
    .map(t, messageOf(t))[0]
- <<: *knative
  kind: KnativeEventing
