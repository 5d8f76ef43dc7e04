# Operator Lifecycle Manager: github.com/operator-framework/operator-lifecycle-manager at 992bb0977 (after v0.46.0),
# pkg/controller/operators/{catalog,olm}, pkg/lib/scoped, and the types of operator-framework/api that it vendors.
# Basis: source

# A Subscription's status says only that its ClusterServiceVersion exists. An upgrade that awaits
# manual approval leaves the installed version at work. An unhealthy catalog or a deleted InstallPlan matters
# only while there is something to install.
# Audit old-error: InstallPlanFailed is removed once the referenced plan is not Failed, and a failed plan leaves parts missing
# Audit lasts: a first install may wait for a person to approve it, and an InstallPlan that is stuck fails it
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  - {name: installed, expression: "valueOr(status.installedCSV, '')"}
  - {name: settled, expression: "variables.installed != '' && variables.state == 'AtLatestKnown'"}
  # ResolutionFailed is written on every Subscription of the namespace, and can outlive the outage of a catalog. Beside
  # an installed version it only warns, unless a catalog is still unhealthy or the error is about this one's channel.
  - name: advisory
    expression: >-
      isTrue('ResolutionFailed') && variables.settled && !isTrue('CatalogSourcesUnhealthy') &&
      !messageOf('ResolutionFailed').contains('in channel ' + valueOr(spec.channel, '') + ' of package ' + valueOr(spec.name, '') + ' ')
  - name: errors
    expression: >-
      (['InstallPlanFailed'] + (variables.advisory ? [] : ['ResolutionFailed']) + ['BundleUnpackFailed'] +
      (variables.settled ? [] : ['InstallPlanMissing', 'CatalogSourcesUnhealthy'])).filter(t, isTrue(t))
  failed: variables.state == 'UpgradeFailed' || size(variables.errors) > 0
  # Resolution fails until a new catalog has pulled its index.
  grace:
    period: 5m
    # The resolver's conditions have no time, but writing one sets lastUpdated.
    since: (variables.errors.map(t, sinceOf(t)).filter(time, time != '') + [valueOr(status.lastUpdated, '')])[0]
    unless: isTrue('InstallPlanFailed')
  current: >-
    variables.installed != '' &&
    (isTrue('InstallPlanPending') ? reasonOf('InstallPlanPending') == 'RequiresApproval' : variables.state == 'AtLatestKnown')
  causes:
  - {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, refs: "valueOr(status.installPlanRef.name, '')", effect: Fail}
  - &installed {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, refs: variables.installed}
  # A broken version must not fail the upgrade that replaces it.
  - <<: *installed
    when: variables.state == 'AtLatestKnown' || reasonOf('InstallPlanPending') == 'RequiresApproval'
    effect: Hold
  - apiVersion: operators.coreos.com/v1alpha1
    kind: CatalogSource
    refs: "{'name': spec.source, 'namespace': spec.sourceNamespace}"
    when: has(spec.source) && has(spec.sourceNamespace)
  # One broken catalog stops resolution for every Subscription that can see it.
  - apiVersion: operators.coreos.com/v1alpha1
    kind: CatalogSource
    refs: valueOr(status.catalogHealth, []).filter(h, !valueOr(h.healthy, true)).map(h, valueOr(h.catalogSourceRef, ''))
  - {when: variables.advisory, message: "'upgrades may be blocked: ' + messageOf('ResolutionFailed')", effect: Warn}
  message: >-
    size(variables.errors) == 0 && !isTrue('InstallPlanPending')
    ? (variables.state == 'UpgradeFailed' ? 'the upgrade failed; ' : '')
      + 'installed: ' + (variables.installed == '' ? 'nothing yet' : variables.installed)
    : (variables.errors + ['InstallPlanPending'])
      .map(t, [t, messageOf(t) != '' ? messageOf(t) : reasonOf(t)].filter(s, s != '').join(': '))[0]

# `message` is the error that an installing plan is retrying, such as a missing OperatorGroup. Failed is final.
- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  suspended: {when: "variables.phase == 'RequiresApproval'", status: InProgress}
  failed: variables.phase == 'Failed'
  deadline: {after: 1h, advice: "'see that the namespace has exactly one OperatorGroup'"}
  current: variables.phase == 'Complete'
  message: >-
    [variables.phase == '' ? 'not planned yet' : variables.phase,
    messageOf('Installed') != '' ? messageOf('Installed') : valueOr(status.message, '')].filter(s, s != '').join(': ')

# OLM leaves Failed at once to reinstall, and then waits 5m in Installing. So the failure is read from `conditions`,
# which is the history of its phases: it lasts until the next Succeeded.
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - name: successes
    expression: valueOr(status.conditions, []).filter(c, valueOr(c.phase, '') == 'Succeeded').map(c, valueOr(c.lastTransitionTime, ''))
  - name: failures
    expression: >-
      !(variables.phase in ['Failed', 'Pending', 'InstallReady', 'Installing']) ? []
      : valueOr(status.conditions, []).filter(c, valueOr(c.phase, '') == 'Failed' &&
        !variables.successes.exists(time, time > valueOr(c.lastTransitionTime, '')))
  failed: variables.phase == 'Failed' || size(variables.failures) > 0
  grace:
    period: 3m
    since: >-
      size(variables.failures) > 0 ? valueOr(variables.failures[0].lastTransitionTime, '') : valueOr(status.lastTransitionTime, '')
    unless: valueOr(status.reason, '') == 'InstallComponentFailedNoRetry'
  deadline: {after: 3h}
  current: variables.phase == 'Succeeded'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    [variables.phase == '' ? 'not installed yet' : variables.phase, valueOr(status.message, '')].filter(s, s != '').join(': ')

# The connection fails until the catalog's pod has pulled its index and built its cache. lastConnect is when the state
# was last written. A poll interval that does not parse is replaced by the default, and the catalog works.
# Audit undated: status.reason has no time
# Audit old-error: each sync clears reason and message before it looks for errors
- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  lifecycle: true
  variables:
  - {name: connection, expression: "valueOr(status.connectionState.lastObservedState, '')"}
  - {name: reason, expression: "valueOr(status.reason, '')"}
  failed: >-
    variables.connection == 'TRANSIENT_FAILURE' ||
    variables.reason != '' && !(variables.reason == 'InvalidIntervalError' && variables.connection == 'READY')
  grace:
    period: 5m
    since: "variables.connection == 'TRANSIENT_FAILURE' ? valueOr(status.connectionState.lastConnect, '') : ''"
    unless: variables.reason == 'SpecInvalidError' && valueOr(metadata.generation, 1) == 1
  deadline: {after: 1h}
  current: variables.connection == 'READY'
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: >-
    [valueOr(status.message, ''), variables.connection == '' ? 'no connection to the catalog yet'
    : 'the connection to the catalog is ' + variables.connection].filter(s, s != '').join('; ')

# It has conditions only while something is wrong, and no status at all while it selects no namespace.
# Audit old-error: OLM removes each condition once its cause is gone
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  lifecycle: true
  variables:
  - name: errors
    expression: "['MultipleOperatorGroup', 'OperatorGroupServiceAccount'].filter(t, isTrue(t))"
  failed: size(variables.errors) > 0
  grace: {period: 1m, since: "sinceOf(variables.errors[0])"}
  current: 'true'
  message: >-
    size(variables.errors) == 0 ? 'no error reported'
    : variables.errors.map(t, messageOf(t) != '' ? messageOf(t) : t).join('; ')
