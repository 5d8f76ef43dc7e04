# Pravega ZooKeeper operator: github.com/pravega/zookeeper-operator at 462635bc (after v0.2.15), api/v1beta1/status.go
# and controllers/zookeepercluster_controller.go.
# Basis: source

# The operator sets Error only after an upgrade has made no progress for 10 minutes, so that gets no grace. It keeps
# Error until the pods have rolled again, so it says nothing of a spec that names another version.
- apiVersion: zookeeper.pravega.io/v1beta1
  kind: ZookeeperCluster
  lifecycle: true
  variables:
  - {name: wanted, expression: "valueOr(spec.replicas, valueOr(status.replicas, 3))"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: version, expression: "valueOr(spec.image.tag, '')"}
  - name: upgradeFailed
    expression: isTrue('Error') && (variables.version == '' || valueOr(status.targetVersion, '') in ['', variables.version])
  # currentVersion is first set when every member is ready. The status is not refreshed during an upgrade.
  - name: down
    expression: >-
      variables.ready == 0 && variables.wanted > 0 && isFalse('PodsReady') && valueOr(status.currentVersion, '') != ''
      && !isTrue('Upgrading') && !isTrue('Error')
  failed: variables.upgradeFailed || variables.down
  grace: {period: 10m, since: sinceOf('PodsReady'), unless: variables.upgradeFailed}
  deadline: {after: 3h}
  current: >-
    variables.ready > 0 && variables.ready == variables.wanted && !isFalse('PodsReady') && !isTrue('Upgrading') && !isTrue('Error') &&
    (variables.version == '' || valueOr(status.currentVersion, '') in ['', variables.version])
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    variables.upgradeFailed ? (reasonOf('Error') == '' ? 'Error' : reasonOf('Error')) + ': ' + messageOf('Error')
    : string(variables.ready) + ' of ' + string(variables.wanted) + ' members ready' +
      (isTrue('Error') ? ', recovering from a failed upgrade'
      : isTrue('Upgrading') ? ', upgrading to ' + valueOr(status.targetVersion, 'a new version') : '')
