# The Secrets and ConfigMaps in which Helm 3 and 4 record each revision of a
# release. Source: helm/helm, pkg/storage/driver/secrets.go and pkg/action/
# (install.go, upgrade.go, uninstall.go). Only metadata is read. Other Secrets
# and ConfigMaps match no rule here, and are left to kstatus.
# Basis: source

# Audit old-error: a record has one status label, and only deployed gets past inProgress and failed
- &record
  apiVersion: v1
  kind: Secret
  match: valueOr(metadata.labels.owner, '') == 'helm' && valueOr(metadata.name, '').startsWith('sh.helm.release.v1.')
  lifecycle: true
  inProgress: "!(valueOr(metadata.labels.status, '') in ['deployed', 'failed', 'uninstalled'])"
  failed: metadata.labels.status != 'deployed'
  current: 'true'
  # Helm keeps no lease, so only age tells a stuck operation from a running one.
  # 15m is three of its default timeouts: hooks before, the wait, hooks after.
  # An uninstall rewrites an old record and keeps its old time labels, so only
  # managedFields can date it. A superseded record may be history of any age, so
  # only a History can show that it has stayed the newest in sight.
  deadline:
    after: 15m
    since: >-
      valueOr(metadata.labels.status, '') == 'superseded' ? '' :
      valueOr(metadata.labels.status, '') == 'uninstalling' ?
      timestamp(metadata.managedFields.filter(f, !metadata.managedFields.exists(g, g.time > f.time))[0].time) :
      timestamp(int(valueOr(metadata.labels.modifiedAt, '0')) > int(valueOr(metadata.labels.createdAt, '0')) ?
      int(metadata.labels.modifiedAt) :
      has(metadata.labels.createdAt) ? int(metadata.labels.createdAt) : int(timestamp(metadata.creationTimestamp)))
    # Deleting the record of an operation that is still running would break it.
    advice: >-
      metadata.labels.status.startsWith('pending-') ?
      'if Helm is no longer running it is stuck: make sure that the installer may update ' + kind + 's, then ' +
      (metadata.labels.status == 'pending-install' ? 'delete this record or uninstall the release, and install again' : 'delete this record or roll back') :
      metadata.labels.status == 'uninstalling' ? 'if Helm is no longer running it is stuck: uninstall it again' : ''
  message: >-
    'revision ' + valueOr(metadata.labels.version, '?') + ' of release ' + valueOr(metadata.labels.name, '?') + ' is ' + metadata.labels.status + (
    metadata.labels.status.startsWith('pending-') ? ', which blocks every upgrade until it ends' :
    metadata.labels.status == 'superseded' ? ': judge the newest record' :
    metadata.labels.status == 'failed' ? '; helm history ' + metadata.labels.name + ' gives the cause' :
    metadata.labels.status == 'uninstalled' ? '; only its history is kept' : '')

- <<: *record
  kind: ConfigMap
