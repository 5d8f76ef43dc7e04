# Knative Operator: github.com/knative/operator at b4f2c2549 (after v1.23.0), the lifecycle files of pkg/apis/operator/v1beta1.
# Basis: source

# Ready is False all through a normal install, so only the reason Error is a failure, or a Deployment that is
# unavailable once status.version shows that an install has succeeded. Argo CD also calls a Ready
# status other than True, False or Unknown degraded; the operator never writes one.
# Audit old-error: Ready is computed from these conditions, and is True only when they all are
- &knative
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  lifecycle: true
  variables:
  - {name: installed, expression: "valueOr(status.version, '').replace('v', '')"}
  # The spec may leave out the patch number.
  - {name: wanted, expression: "valueOr(spec.version, '').replace('v', '')"}
  - name: upgrading
    expression: >-
      variables.installed != '' && variables.wanted.matches('^[0-9]') && !(variables.installed + '.').startsWith(variables.wanted + '.')
  - name: errors
    expression: >-
      ['VersionMigrationEligible', 'InstallSucceeded', 'DependenciesInstalled', 'Ready'].filter(t, isFalse(t) && reasonOf(t) == 'Error') +
      ['DeploymentsAvailable'].filter(t, isFalse(t) && variables.installed != '' && !variables.upgrading)
  failed: size(variables.errors) > 0
  grace: {period: 10m, since: "sinceOf(variables.errors[0])", unless: isFalse('VersionMigrationEligible')}
  deadline: {after: 3h}
  current: isTrue('Ready') && !variables.upgrading
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    ((variables.errors + ['Ready']).map(t, messageOf(t)) +
    [variables.upgrading ? 'still at version ' + variables.installed : isTrue('Ready') ? 'ready' : 'not ready']).filter(s, s != '')[0]
- {<<: *knative, kind: KnativeEventing}
