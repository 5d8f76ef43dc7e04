# NVIDIA GPU Operator: github.com/NVIDIA/gpu-operator at a22dbf671, controllers and internal/conditions.
# Basis: source

# Error is also True while drivers build and Pods start, so its time does not mark a failure. A cluster without GPUs is ready.
- &operands
  apiVersion: nvidia.com/v1
  kind: ClusterPolicy
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  failed: >-
    variables.state == 'ignored' || isTrue('Error')
    && reasonOf('Error') in ['ReconcileFailed', 'ConflictingNodeSelector']
  grace: {period: 3m}
  # A new driver drains the nodes one at a time.
  deadline: {after: 12h}
  current: variables.state == 'ready' && !isTrue('Error')
  causes:
  # The operator takes a DaemonSet that has not counted its nodes yet for ready.
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true, effect: Hold}
  message: >-
    variables.state == 'ignored' ? 'ignored, since another ClusterPolicy exists'
    : [messageOf(isTrue('Error') ? 'Error' : 'Ready'), variables.state, 'not ready yet'].filter(s, s != '')[0]

# It is disabled unless the ClusterPolicy hands the driver over to it.
- <<: *operands
  apiVersion: nvidia.com/v1alpha1
  kind: NVIDIADriver
  suspended: {when: variables.state == 'disabled', status: InProgress}
