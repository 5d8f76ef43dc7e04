rules: [rules.yaml]
tests:
- name: a BundleDeployment rolls out, drifts and fails to upgrade
  object: {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment, metadata: {name: shop}, spec: {deploymentID: a, stagedDeploymentID: a}}
  steps:
  - expect: {status: InProgress, reason: NoStatus}
  - patch: {status: {conditions: [{type: Deployed, status: 'False', message: 'dependent bundle(s) are not ready: [db]'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '[db]'}
  - patch: {status: {appliedDeploymentID: a, nonModified: true, conditions: [{type: Ready, status: 'False', reason: Error, message: web is starting}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: web is starting}
  - {patch: {status: {ready: true, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {nonModified: null}}, expect: {status: InProgress}}
  - {patch: {spec: {stagedDeploymentID: b}, status: {nonModified: true}}, expect: {status: InProgress, messageContains: staged}}
  - {patch: {spec: {deploymentID: b}}, expect: {status: InProgress, messageContains: not applied this version}}
  - {patch: {status: {conditions: [{type: Deployed, status: 'False', message: bad chart}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: bad chart}}
  - {patch: {status: {appliedDeploymentID: b, conditions: [{type: Installed, status: 'False', message: timed out}]}}, expect: {status: Failed}}
  - {patch: {spec: {deploymentID: c}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {spec: {paused: true}}, expect: {status: InProgress, reason: Suspended}}

- name: a Bundle
  object: &bundle {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle, metadata: {name: shop, generation: 1}}
  steps: &rollUp
  - expect: {status: InProgress, reason: NoStatus}
  - patch:
      status:
        summary: {ready: 1, desiredReady: 2, errApplied: 1, nonReadyResources: [{message: 'dependent bundle(s) are not ready: [db]'}]}
        conditions: [{type: Ready, status: 'False', message: 'ErrApplied(1) [Cluster edge]'}]
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {summary: {nonReadyResources: [{message: bad chart}]}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: Cluster edge}}
  - {patch: {spec: {paused: true}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {status: {summary: {ready: 2, errApplied: null, nonReadyResources: null}, conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: Current, messageContains: 2 of 2 deployments ready}
  - {patch: {status: {summary: {ready: 0, desiredReady: 0}}}, expect: {status: InProgress, messageContains: no cluster is targeted}}
  - patch: {spec: {paused: false}, status: {conditions: [{type: Ready, status: 'False', reason: Error, message: targeting error}]}}
    expect: {status: InProgress, reason: Grace, messageContains: targeting error}

- name: a HelmOp
  object: *bundle
  patch: {kind: HelmOp}
  steps: *rollUp

- name: a HelmOp whose chart cannot be polled
  object: *bundle
  patch: {kind: HelmOp, spec: {pollingInterval: 1m}, status: {conditions: [{type: Ready, status: 'True'}, {type: Polled, status: 'False', message: no such version}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no such version}}

- name: a GitRepo says Ready before its job has run
  object: *bundle
  patch:
    kind: GitRepo
    status: {observedGeneration: 1, gitJobStatus: InProgress, summary: {ready: 0, desiredReady: 0}, conditions: [{type: Ready, status: 'True'}]}
  steps:
  - expect: {status: InProgress, messageContains: Git job}
  - {patch: {status: {gitJobStatus: Current, summary: {ready: 3, desiredReady: 3}}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: generation 2}}
  - patch: {status: {observedGeneration: 2, gitJobStatus: Failed, conditions: [{type: Stalled, status: 'True', message: authentication required}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: authentication required}}
  - {patch: {spec: {paused: true}}, expect: {status: InProgress, reason: Suspended}}

- name: a Cluster waits for its agent
  object: *bundle
  patch: {kind: Cluster, status: {agent: {lastSeen: null}, summary: {ready: 1, desiredReady: 1}, conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - expect: {status: InProgress, messageContains: not checked in}
  - {patch: {status: {agent: {lastSeen: '2026-01-01T00:00:00Z'}}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Processed, status: 'False', message: bad kubeconfig}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: bad kubeconfig}}
  - {patch: {spec: {paused: true}}, expect: {status: InProgress, reason: Suspended}}

- name: a GitRepo that is refused keeps its old observedGeneration
  object: {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo, metadata: {name: r, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 0, conditions: [{type: Ready, status: 'True'},
      {type: Accepted, status: 'False', reason: Error, message: no such secret, lastUpdateTime: '2025-12-31T23:59:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 4m, restart: true, expect: {status: Failed, messageContains: no such secret}}
- name: a Bundle's deployments count only for the generation that made them
  object: {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle, metadata: {name: b, generation: 2}}
  steps:
  - patch: {status: {observedGeneration: 1, summary: {ready: 1, desiredReady: 1}, conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: InProgress, messageContains: generation 2}
  - patch: {status: {summary: {ready: 0, errApplied: 1}, conditions: [{type: Ready, status: 'False', reason: Error, message: 'ErrApplied(1) [Cluster a]'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Error, message: failed to resolve the chart}]}}
    expect: {status: InProgress, reason: Grace, messageContains: failed to resolve the chart}
- name: a GitRepo is explained by its bundles
  object: {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: Bundle
    metadata: {name: culprit, namespace: shop, labels: {fleet.cattle.io/repo-name: a}}
    status: {summary: {desiredReady: 1}}
  expect: {status: InProgress, messageContains: Bundle/shop/culprit}
- name: a paused BundleDeployment waits once a newer version is staged
  object:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: BundleDeployment
    metadata: {name: shop}
    spec: {paused: true, deploymentID: a, stagedDeploymentID: a}
    status: {appliedDeploymentID: a, ready: true, nonModified: true}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {spec: {stagedDeploymentID: b}}
    expect: {status: InProgress, reason: Suspended}
- name: a BundleDeployment fails when the agent marks an object as in error, and not while one is starting
  object:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: BundleDeployment
    metadata: {name: shop}
    spec: {deploymentID: a}
    status:
      appliedDeploymentID: a
      nonModified: true
      conditions: [{type: Ready, status: 'False', reason: Error, message: web is not ready, lastUpdateTime: '2025-12-31T20:00:00Z'}]
  steps:
  - {patch: {status: {nonReadyStatus: [{name: web, summary: {transitioning: true}}]}}, expect: {status: InProgress, reason: NoMatch}}
  - restart: true
    patch: {status: {nonReadyStatus: &broken [{name: web, summary: {error: true}}]}}
    expect: {status: Failed, reason: GraceExpired, messageContains: web is not ready}
  - {patch: {spec: {deploymentID: b}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {spec: {offSchedule: true}}, expect: {status: InProgress, reason: Suspended, messageContains: schedule}}
- name: an object in error fails its Bundle too
  object: *bundle
  patch:
    status:
      summary: {desiredReady: 1, notReady: 1, nonReadyResources: [{bundleState: NotReady, nonReadyStatus: *broken}]}
      conditions: [{type: Ready, status: 'False', message: 'NotReady(1) [Cluster edge]', lastUpdateTime: '2025-12-31T20:00:00Z'}]
  expect: {status: Failed, reason: GraceExpired, messageContains: Cluster edge}
- name: the error of a poll does not fail a HelmOp that no longer polls
  object: *bundle
  patch:
    kind: HelmOp
    status:
      summary: {ready: 1, desiredReady: 1}
      conditions: [{type: Ready, status: 'True'}, {type: Polled, status: 'False', message: no such version}, {type: Stalled, status: 'True'}]
  steps:
  - expect: {status: Current}
  - {patch: {spec: {pollingInterval: 1m, helm: {version: 1.2.3}}}, expect: {status: Current}}
  - {patch: {spec: {helm: {version: 1.2.x}}}, expect: {status: InProgress, reason: Grace}}
