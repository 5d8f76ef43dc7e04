# Knative Operator: github.com/knative/operator at b4f2c2549 (after v1.23.0), the lifecycle files of pkg/apis/operator/v1beta1.
# Basis: source

# Ready is False all through a normal install, so only the reason Error is a failure. Argo CD also calls a Ready
# status other than True, False or Unknown degraded; the operator never writes one.
- &knative
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  lifecycle: true
  variables:
  - name: errors
    expression: >-
      ['VersionMigrationEligible', 'InstallSucceeded', 'DependenciesInstalled', 'Ready'].filter(t, isFalse(t) && reasonOf(t) == 'Error')
  failed: size(variables.errors) > 0
  grace: {period: 3m, since: "sinceOf(variables.errors[0])", unless: isFalse('VersionMigrationEligible')}
  current: isTrue('Ready')
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    ((variables.errors + ['Ready']).map(t, messageOf(t)) + [isTrue('Ready') ? 'ready' : 'not ready']).filter(s, s != '')[0]
- {<<: *knative, kind: KnativeEventing}
