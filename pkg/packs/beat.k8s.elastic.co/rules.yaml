# Elastic Cloud on Kubernetes. elastic/cloud-on-k8s 7b93383d: BeatStatus in pkg/apis, and pkg/controller/beat/common.
# Basis: source

# Red is no ready pod or a broken association, yellow is some ready pods. Every start is red at first, and nothing dates
# it: hence the long window, which does not run while an association is awaited.
- apiVersion: beat.k8s.elastic.co/v1beta1
  kind: Beat
  lifecycle: true
  variables:
  - {name: health, expression: "valueOr(status.health, 'not reported')"}
  - name: associations
    expression: >-
      [valueOr(status.elasticsearchAssociationStatus, ''), valueOr(status.kibanaAssociationStatus, '')]
  # Old pods keep the health green during an upgrade. status.version is the lowest that runs.
  - name: upgrading
    expression: >-
      valueOr(metadata.generation, 1) > 1 && valueOr(status.version, '') != '' && valueOr(spec.version, status.version) != status.version
  # A paused operator reports the new generation without applying it.
  suspended: {when: "isTrue('OrchestrationPaused') && messageOf('OrchestrationPaused').contains('changes are pending')", status: InProgress}
  inProgress: "'Pending' in variables.associations"
  failed: variables.health == 'red'
  grace: {period: 10m}
  # As a DaemonSet it replaces one Pod at a time.
  deadline: {after: 12h}
  current: variables.health == 'green' && !variables.upgrading
  message: >-
    'health is ' + variables.health + ', ' + string(valueOr(status.availableNodes, 0)) + ' of ' +
    string(valueOr(status.expectedNodes, 0)) + ' pods available' + (variables.upgrading ? ', some at version ' + status.version : '') +
    ['Failed', 'Pending'].filter(s, s in variables.associations).map(s, ', an association is ' + s).join('')
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'beat.k8s.elastic.co/name': metadata.name}"}
