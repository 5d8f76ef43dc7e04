# Flagger. fluxcd/flagger 15bd6ad5: pkg/apis/flagger/v1beta1, pkg/canary and pkg/controller.
# The recordings are of Flagger on a real control plane, with Deployments as targets. A script played the kubelet.
# Secret values are not read, so an edit of a Canary's Secret shows only once Flagger notices it, and a reverted Canary
# stays Failed if that Secret has been written since its promotion. A template that is too large to compare within the
# budget gives Unknown: 1,200 env values of 30 characters fit, and 1,600 do not.
# Basis: recording (Flagger 15bd6ad5)

# A Canary shows its last run until Flagger notices the next revision of the target, up to an analysis interval later,
# and the Canary itself does not change. The grace keeps an old failure from aborting its own fix, so it has no since.
# Audit lasts: a gate may wait for a person, and Flagger has its own deadline for Pods
# Audit old-error: a failed edit of a ConfigMap or Secret keeps the promoted spec; the causes tell it from a revert
- apiVersion: flagger.app/v1beta1
  kind: Canary
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not reported')"}
  - {name: promoted, expression: "variables.phase in ['Initialized', 'Succeeded']"}
  # A promotion that failed halfway leaves the traffic on the target.
  - name: rolledBack
    expression: variables.phase == 'Failed' && valueOr(status.lastPromotedSpec, '') != '' && valueOr(status.canaryWeight, 0) == 0
  # A revert starts no analysis, so the phase stays Failed. A failed edit of a ConfigMap or Secret looks the same.
  - name: atPromotedSpec
    expression: variables.promoted || variables.rolledBack && valueOr(status.lastAppliedSpec, '') == status.lastPromotedSpec
  - {name: target, expression: "valueOr(spec.targetRef.name, '')"}
  - {name: primary, expression: "variables.target + '-primary'"}
  # Flagger takes any other kind for a Deployment.
  - name: targetKind
    expression: >-
      variables.target == '' ? ''
      : valueOr(spec.targetRef.kind, '') == 'Service'
      ? (valueOr(spec.targetRef.apiVersion, '') == 'serving.knative.dev/v1' ? 'Knative' : 'Service')
      : valueOr(spec.targetRef.kind, '') == 'DaemonSet' ? 'DaemonSet' : 'Deployment'
  - {name: configMaps, expression: "valueOr(status.trackedConfigs, {}).filter(k, k.startsWith('configmap/')).map(k, k.split('/')[1])"}
  - {name: secrets, expression: "valueOr(status.trackedConfigs, {}).filter(k, k.startsWith('secret/')).map(k, k.split('/')[1])"}
  - {name: restartedAt, expression: "'kubectl.kubernetes.io/restartedAt'"}
  # The keys that Flagger adds to a template or leaves out of its copy.
  - {name: uncopied, expression: "'^flagger-id$|^flagger[.]app/scale-to-zero$|toolkit[.]fluxcd[.]io'"}
  suspended:
    when: valueOr(spec.suspend, false) && variables.atPromotedSpec
    status: Keep
  failed: variables.phase == 'Failed'
  grace: {period: 2m}
  current: variables.atPromotedSpec
  message: >-
    (valueOr(spec.suspend, false) ? 'suspended in phase ' : '') + variables.phase +
    (messageOf('Promoted') != '' ? ': ' + messageOf('Promoted') : '')
  causes:
  # Flagger waits for the target, and for the primary copy that it makes of it.
  - refs: valueOr(spec.targetRef, '')
  - {apiVersion: apps/v1, kind: Deployment, owned: true, when: "variables.targetKind == 'Deployment'"}
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true, when: "variables.targetKind == 'DaemonSet'"}

  # The primary serves, and must have the target's template. These entries keep the primary alone, since the target is
  # scaled to zero and its health says nothing. The window must outlast any analysis interval.
  - &held
    apiVersion: apps/v1
    kind: Deployment
    when: variables.targetKind == 'Deployment'
    where: &copyOfTarget |-
      cause.metadata.name == variables.primary && found.exists(target, target.metadata.name == variables.target && (
        // Another writer, such as a reloader, changed the primary after the last edit of the target.
        variables.atPromotedSpec && has(target.metadata.managedFields) &&
        valueOr(cause.metadata.managedFields, []).exists(write,
          valueOr(write.manager, '') != 'flagger' && 'f:template' in valueOr(write.fieldsV1['f:spec'], {}) &&
          target.metadata.managedFields.all(edit,
            !('f:template' in valueOr(edit.fieldsV1['f:spec'], {})) || valueOr(edit.time, '') < valueOr(write.time, ''))) ||
        // A restart of the target is an edit, and one of the primary is not.
        valueOr(target.spec.template.metadata.annotations[variables.restartedAt], '') <=
        valueOr(cause.spec.template.metadata.annotations[variables.restartedAt], '') &&
        [[target.spec.template, cause.spec.template].map(t,
          // The copy has the suffix on its selector label, in affinity and spread, and on ConfigMap and Secret names.
          t.spec.filter(k, k != 'nodeSelector').map(k, '%s %s'.format([k, t.spec[k]]).replace('-primary', '')) +
          valueOr(t.metadata.labels, {}).filter(k, !k.matches(variables.uncopied))
            .map(k, 'label ' + k + '=' + t.metadata.labels[k].replace('-primary', '')) +
          // Elsewhere the suffix is the user's own.
          (valueOr(t.spec.initContainers, []) + t.spec.containers).map(c, '%s %s %s %s'.format([valueOr(c.image, ''),
            valueOr(c.command, []), valueOr(c.args, []), valueOr(c.env, []).map(e, valueOr(e.value, ''))])
            .replace(variables.primary, variables.target)) +
          valueOr(t.metadata.annotations, {}).filter(k, !k.matches(variables.uncopied) && k != variables.restartedAt)
            .map(k, 'annotation ' + k + '=' + t.metadata.annotations[k].replace(variables.primary, variables.target)) +
          valueOr(t.spec.nodeSelector, {}).filter(k, !k.matches(variables.uncopied))
            .map(k, 'node ' + k + '=' + t.spec.nodeSelector[k])
        )].all(pair, sets.equivalent(pair[0], pair[1]))))
    message: >-
      ([variables.target, variables.primary].filter(name, !found.exists(o, o.metadata.name == name)).map(name, name + ' does not exist') +
      [variables.target + ' differs from ' + variables.primary + ', and no analysis has begun'])[0]
    effect: Hold
    window: 1h
  - {<<: *held, kind: DaemonSet, when: "variables.targetKind == 'DaemonSet'"}
  - <<: *held
    apiVersion: v1
    kind: Service
    when: variables.targetKind == 'Service'
    where: &copyOfService >-
      cause.metadata.name == variables.primary && found.exists(target, target.metadata.name == variables.target &&
      ['selector', 'type', 'externalName', 'sessionAffinity'].all(k, valueOr(target.spec[k], '') == valueOr(cause.spec[k], '')) &&
      valueOr(target.spec.ports, []).map(p, ['name', 'port', 'targetPort', 'protocol'].map(k, valueOr(p[k], ''))) ==
      valueOr(cause.spec.ports, []).map(p, ['name', 'port', 'targetPort', 'protocol'].map(k, valueOr(p[k], ''))))
  # A Knative Service has no copy. An annotation names its primary Revision.
  - apiVersion: serving.knative.dev/v1
    kind: Service
    when: variables.targetKind == 'Knative' && variables.atPromotedSpec
    refs: variables.target
    where: >-
      valueOr(cause.metadata.annotations['flagger.app/primary-revision'], '') == valueOr(cause.status.latestCreatedRevisionName, '')
    message: "'its latest Revision is not the primary, and no analysis has begun'"
    effect: Hold
    window: 1h
  - apiVersion: v1
    kind: ConfigMap
    when: variables.promoted
    refs: variables.configMaps + variables.configMaps.map(name, name + '-primary')
    where: >-
      !(cause.metadata.name in variables.configMaps) ||
      found.all(copy, copy.metadata.name != cause.metadata.name + '-primary' || valueOr(copy.data, {}) == valueOr(cause.data, {}))
    message: "'it differs from its primary copy, and no analysis has begun'"
    effect: Hold
    window: 1h

  # A revert that Flagger has not seen yet.
  - &reverted
    apiVersion: apps/v1
    kind: Deployment
    when: variables.targetKind == 'Deployment' && variables.rolledBack && !variables.atPromotedSpec
    where: *copyOfTarget
    effect: Suppress
  - <<: *reverted
    kind: DaemonSet
    when: variables.targetKind == 'DaemonSet' && variables.rolledBack && !variables.atPromotedSpec
  - <<: *reverted
    apiVersion: v1
    kind: Service
    when: variables.targetKind == 'Service' && variables.rolledBack && !variables.atPromotedSpec
    where: *copyOfService
  # A revert that it has seen, if each ConfigMap and Secret is as it was promoted. A Secret's values are not read, so
  # it must not have been written since its copy was.
  - when: variables.atPromotedSpec
    refs: >-
      [{'apiVersion': {'Knative': 'serving.knative.dev/v1', 'Service': 'v1'}[?variables.targetKind].orValue('apps/v1'),
        'kind': variables.targetKind == 'Knative' ? 'Service' : variables.targetKind, 'name': variables.target}] +
      (variables.configMaps + variables.configMaps.map(name, name + '-primary')).map(name, {'apiVersion': 'v1', 'kind': 'ConfigMap', 'name': name}) +
      (variables.secrets + variables.secrets.map(name, name + '-primary')).map(name, {'apiVersion': 'v1', 'kind': 'Secret', 'name': name})
    where: >-
      !(cause.kind in ['ConfigMap', 'Secret']) && valueOr(status.trackedConfigs, {}).all(key,
      found.exists(config, config.kind.lowerAscii() + '/' + config.metadata.name == key &&
      found.exists(copy, copy.kind == config.kind && copy.metadata.name == config.metadata.name + '-primary' &&
      (config.kind == 'Secret' ? int(config.metadata.resourceVersion) < int(copy.metadata.resourceVersion)
      : valueOr(config.data, {}) == valueOr(copy.data, {})))))
    effect: Suppress
