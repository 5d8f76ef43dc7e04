# Pravega ZooKeeper operator: github.com/pravega/zookeeper-operator, api/v1beta1/status.go and the controller.

# The operator sets Error only after an upgrade has made no progress for 10 minutes, so there is no grace.
- apiVersion: zookeeper.pravega.io/v1beta1
  kind: ZookeeperCluster
  lifecycle: true
  failed: isTrue('Error')
  current: >-
    valueOr(status.readyReplicas, 0) > 0 && status.readyReplicas == valueOr(spec.replicas, valueOr(status.replicas, 3)) &&
    !isFalse('PodsReady') && !isTrue('Upgrading') &&
    (valueOr(status.currentVersion, '') == '' || valueOr(spec.image.tag, '') in ['', status.currentVersion])
  message: >-
    isTrue('Error') ? reasonOf('Error') + ': ' + messageOf('Error') :
    string(valueOr(status.readyReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, valueOr(status.replicas, 3))) +
    ' members ready' + (isTrue('Upgrading') ? ', upgrading to ' + valueOr(status.targetVersion, 'a new version') : '')
