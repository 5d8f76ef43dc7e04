rules: [rules.yaml]
tests:
- name: Keycloak
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', message: waiting for replicas}]}}
    expect: {status: InProgress, messageContains: waiting for replicas}
  - patch: {status: {conditions: [{type: Ready, status: 'False'},
      {type: HasErrors, status: 'True', message: CrashLoopBackOff, lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: CrashLoopBackOff}}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: RollingUpdate, status: 'True'}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'True'},
      {type: HasErrors, status: 'False', message: a warning}]}}
    expect: {status: Current}
- name: KeycloakRealmImport
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakRealmImport, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Done, status: 'False'},
      {type: HasErrors, status: 'True', message: Deployment not yet ready}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: HasErrors, status: 'True', message: Error performing operations}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed}}
  - patch: {metadata: {generation: 2}, status: {conditions: [
      {type: HasErrors, status: 'True', message: Import Job failed}]}}
    expect: {status: Failed, messageContains: Import Job failed}
  - patch: {status: {conditions: [{type: Done, status: 'True'}, {type: HasErrors, status: 'False'}]}}
    expect: {status: Current}
- name: an import that waits says why its Keycloak is not ready
  object:
    apiVersion: k8s.keycloak.org/v2beta1
    kind: KeycloakRealmImport
    metadata: {name: a, namespace: apps}
    spec: {keycloakCRName: sso}
    status: {conditions: [{type: HasErrors, status: 'True', message: Deployment not yet ready}]}
  related:
  - apiVersion: k8s.keycloak.org/v2beta1
    kind: Keycloak
    metadata: {name: sso, namespace: apps}
    status: {conditions: [{type: HasErrors, status: 'True', message: cannot reach the database}]}
  expect: {status: InProgress, messageContains: cannot reach the database}
- name: the first status comes before the StatefulSet
  object: &keycloak {apiVersion: k8s.keycloak.org/v2beta1, kind: Keycloak, metadata: {name: a}}
  patch: {status: {conditions: [{type: Ready, status: 'False', message: No existing StatefulSet found}, {type: HasErrors, status: 'False'}]}}
  expect: {status: InProgress, messageContains: No existing StatefulSet}
- name: with every Pod down and none crashing, it reads as it does while starting, until its deadline
  object: *keycloak
  patch: {status: {conditions: [{type: Ready, status: 'False', message: Waiting for more replicas}, {type: HasErrors, status: 'False'}]}}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
