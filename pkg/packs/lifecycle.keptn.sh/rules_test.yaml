rules: [rules.yaml]
tests:
- name: a KeptnAppVersion ends
  object: &object {apiVersion: lifecycle.keptn.sh/v1, kind: KeptnAppVersion, metadata: {name: shop}}
  steps: &life
  - {patch: {status: {status: Progressing}}, expect: {status: InProgress}}
  - {patch: {status: {status: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {status: Deprecated}}, expect: {status: InProgress}}
  - {patch: {status: {status: Failed, currentPhase: PreDeployTasks}}, expect: {status: Failed, messageContains: PreDeployTasks}}
- {name: KeptnWorkloadVersion, object: *object, patch: {kind: KeptnWorkloadVersion}, steps: *life}
- {name: KeptnWorkloadInstance, object: *object, patch: {kind: KeptnWorkloadInstance}, steps: *life}
- {name: KeptnTask, object: *object, patch: {kind: KeptnTask}, steps: *life}
- name: a KeptnEvaluation ends
  object: *object
  patch: {kind: KeptnEvaluation}
  steps:
  - {patch: {status: {overallStatus: Pending}}, expect: {status: InProgress}}
  - {patch: {status: {overallStatus: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {overallStatus: Failed}}, expect: {status: Failed, messageContains: state Failed}}
