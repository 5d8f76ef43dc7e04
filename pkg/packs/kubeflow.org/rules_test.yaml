rules: [rules.yaml]
tests:
- name: PyTorchJob ends
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 1}}
  steps: &pyTorchJob
  - patch: {status: {conditions: [{type: Created, status: 'True'}, {type: Suspended, status: 'True'}]}}
    expect: {status: InProgress, reason: Suspended}
  - patch: {status: {conditions: [{type: Created, status: 'True'}, {type: Running, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: Running}
  - patch: {status: {conditions: [{type: Running, status: 'False'}, {type: Succeeded, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Running, status: 'False'}, {type: Failed, status: 'True', message: a worker failed}]}}
    expect: {status: Failed, messageContains: a worker failed}
- name: TFJob ends
  object: {apiVersion: kubeflow.org/v1, kind: TFJob, metadata: {name: a, generation: 1}}
  steps: *pyTorchJob
- name: MPIJob ends
  object: {apiVersion: kubeflow.org/v1, kind: MPIJob, metadata: {name: a, generation: 1}}
  steps: *pyTorchJob
- name: XGBoostJob ends
  object: {apiVersion: kubeflow.org/v1, kind: XGBoostJob, metadata: {name: a, generation: 1}}
  steps: *pyTorchJob
- name: PaddleJob ends
  object: {apiVersion: kubeflow.org/v1, kind: PaddleJob, metadata: {name: a, generation: 1}}
  steps: *pyTorchJob
- name: JAXJob ends
  object: {apiVersion: kubeflow.org/v1, kind: JAXJob, metadata: {name: a, generation: 1}}
  steps: *pyTorchJob

- name: Notebook runs and is stopped
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {readyReplicas: 0, conditions: [{type: PodScheduled, status: 'False', message: no GPU}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no GPU}
  - {patch: {status: {containerState: {waiting: {reason: ImagePullBackOff}}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: ImagePullBackOff}}
  - {patch: {status: {readyReplicas: 1, containerState: null}}, expect: {status: Current}}
  - patch: {metadata: {annotations: {kubeflow-resource-stopped: '2026-01-01T00:00:00Z'}}}
    expect: {status: Current, reason: Suspended}
- name: a Notebook's first status comes before its Pod
  object: &notebook {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a}}
  patch: {status: {readyReplicas: 0, conditions: [], containerState: {}}}
  expect: {status: InProgress, messageContains: not ready yet}
- name: a Notebook with every Pod down may still show a running container
  object: *notebook
  patch: {status: {readyReplicas: 0, conditions: [{type: Ready, status: 'False'}], containerState: {running: {}}}}
  expect: {status: InProgress, messageContains: not ready yet}
