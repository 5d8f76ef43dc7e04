# Crunchy Data's PGO: github.com/CrunchyData/postgres-operator at 0fbac3062, pkg/apis and internal/controller.
# Basis: source

# There is no Ready: each instance set must have its replicas. observedGeneration advances only when a whole pass succeeds,
# so `current` compares it. Backups do not decide whether the database serves.
- apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PostgresCluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  # Pausing adds one generation that is never observed. Any other is an edit.
  - name: stale
    expression: >-
      valueOr(spec.paused, false) ? has(status.observedGeneration) && valueOr(status.observedGeneration, 0) + 1 < valueOr(metadata.generation, 0)
      : valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0)
  - name: unready
    expression: >-
      valueOr(spec.instances, []).filter(want, !valueOr(status.instances, []).exists(got, valueOr(want.name, '') in ['',
      valueOr(got.name, '')]
      && [valueOr(got.replicas, 0), valueOr(got.readyReplicas, 0),
      valueOr(got.updatedReplicas, 0)].all(n, n == valueOr(want.replicas, 1))))
  - {name: serving, expression: "size(valueOr(status.instances, [])) > 0 && size(variables.unready) == 0"}
  - {name: proxied, expression: "!anyGeneration(isFalse('ProxyAvailable'))"}
  - name: errors
    expression: >-
      ['PersistentVolumeResizeError'].filter(t, isTrue(t)) + ['PersistentVolumeResizing'].filter(t, isFalse(t)) +
      ['PostgresDataInitialized'].filter(t, isFalse(t) && reasonOf(t).endsWith('Failed'))
  suspended: {when: "valueOr(spec.paused, false) || valueOr(spec.shutdown, false)", status: Keep}
  inProgress: valueOr(spec.shutdown, false)
  failed: size(variables.errors) > 0
  grace: {period: 3m, since: "sinceOf(variables.errors[0])"}
  deadline: {after: 12h}
  current: variables.serving && variables.proxied && !variables.stale && !isTrue('PGBackRestoreProgressing')
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    valueOr(spec.shutdown, false) ? 'shut down'
    : size(variables.errors) > 0
    ? [messageOf(variables.errors[0]), reasonOf(variables.errors[0]), variables.errors[0]].filter(s, s != '')[0]
    : isFalse('Progressing') ? [messageOf('Progressing'), 'paused'].filter(s, s != '')[0]
    : isTrue('PGBackRestoreProgressing') ? 'a restore is running'
    : !variables.serving ? 'not all instances are ready and updated'
    : !variables.proxied ? 'PgBouncer is not available'
    : variables.stale ? 'this generation is not applied yet'
    : 'all instances are ready'

# Progressing=False is mostly a wait for the cluster to be shut down or annotated.
# Audit lasts: it waits for a person to shut down and annotate the cluster
# Audit old-error: PGUpgradeInvalid is replaced once the spec is valid, and nothing is checked after a success
- apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PGUpgrade
  lifecycle: true
  ignoreObservedGeneration: true
  failed: isFalse('Succeeded') || reasonOf('Progressing').startsWith('PGUpgradeInvalid')
  current: anyGeneration(isTrue('Succeeded'))
  message: >-
    [anyGeneration(messageOf('Succeeded')), messageOf('Progressing'), reasonOf('Progressing'),
    anyGeneration(isTrue('Succeeded'))
    ? 'upgraded' : 'not upgraded'].filter(s, s != '')[0]
