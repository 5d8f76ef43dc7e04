rules: [rules.yaml]
tests:
- name: an Integration is built, starts and crashes
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: orders}, status: {phase: Building Kit}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Running}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: &ready [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - &crash
    patch: {status: {phase: Error, conditions: [{type: Ready, status: 'False', message: restarting}]}}
    expect: {status: InProgress, reason: Grace}
  - &expired {at: 5m, expect: {status: Failed, messageContains: restarting}}
- name: a Pipe starts and crashes
  object: {apiVersion: camel.apache.org/v1, kind: Pipe, metadata: {name: orders}, status: {phase: Creating}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Ready, conditions: *ready}}, expect: {status: Current}}
  - *crash
  - *expired
- name: an Integration that is only to be built is done when it is
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: a}, status: {phase: Build Complete}}
  steps:
  - expect: {status: InProgress}
  - {patch: {metadata: {annotations: {camel.apache.org/dont-run-after-build: 'true'}}}, expect: {status: Current}}
- name: an error is dated by the last change of Ready's message
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: a}}
  patch: {status: {phase: Error, conditions: [
    {type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z', lastUpdateTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 3m}
- name: an Integration is explained by its pods
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {camel.apache.org/integration: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: a failed build is dated by the kit's condition
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: a}}
  patch: {status: {phase: Error, conditions: [{type: Ready, status: 'False', lastUpdateTime: '2025-12-31T23:00:00Z'},
    {type: IntegrationKitAvailable, status: 'False', lastUpdateTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 3m}
- name: the first status comes before the build
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: a}, status: {phase: Initialization}}
  expect: {status: InProgress}
- name: with every Pod down and none crashing, the phase stays Running
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: a}}
  patch: {status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: DeploymentProgressing, message: 0/1 ready replicas}]}}
  expect: {status: InProgress, messageContains: 0/1 ready}
