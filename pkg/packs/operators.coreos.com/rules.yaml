# Operator Lifecycle Manager. operator-framework/api: pkg/operators/v1alpha1.
# The states and conditions are the API's; which of them should block is this pack's choice.

# A Subscription says that its ClusterServiceVersion exists, not that the operator runs. An upgrade that awaits
# manual approval leaves the installed version at work. An unhealthy catalog or a deleted InstallPlan matters
# only while there is something to install.
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  lifecycle: true
  failed: >-
    valueOr(status.state, '') == 'UpgradeFailed' ||
    ['InstallPlanFailed', 'ResolutionFailed', 'BundleUnpackFailed'].exists(t, isTrue(t)) ||
    (isTrue('CatalogSourcesUnhealthy') || isTrue('InstallPlanMissing')) &&
    (valueOr(status.installedCSV, '') == '' || valueOr(status.state, '') != 'AtLatestKnown')
  grace: {period: 5m, unless: isTrue('InstallPlanFailed')}
  current: >-
    valueOr(status.installedCSV, '') != '' &&
    (isTrue('InstallPlanPending') ? reasonOf('InstallPlanPending') == 'RequiresApproval'
     : valueOr(status.state, '') == 'AtLatestKnown')
  message: >-
    (['InstallPlanFailed', 'ResolutionFailed', 'BundleUnpackFailed', 'InstallPlanMissing', 'CatalogSourcesUnhealthy', 'InstallPlanPending']
     .filter(t, isTrue(t)).map(t, t + ': ' + (messageOf(t) != '' ? messageOf(t) : reasonOf(t))) +
     ['installed: ' + valueOr(status.installedCSV, 'nothing yet')])[0]

# Failed is not final: OLM keeps checking the install in that phase.
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Failed'
  grace: {period: 5m}
  current: valueOr(status.phase, '') == 'Succeeded'
  message: "status.phase + ': ' + valueOr(status.message, '')"
