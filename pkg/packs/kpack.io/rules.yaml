# kpack: github.com/buildpacks-community/kpack at bfa95d79, pkg/apis/build/v1alpha2 and pkg/reconciler.
# Basis: source

# Ready is Unknown during a build. It is False after one that failed, and while what the object refers to is missing.
- &ready
  apiVersion: kpack.io/v1alpha2
  kind: Image
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 2m, since: sinceOf('Ready')}
  deadline: {after: 12h}
  current: isTrue('Ready')
  causes:
  - {apiVersion: kpack.io/v1alpha2, kind: Build, refs: "valueOr(status.latestBuildRef, '')"}
  message: "isTrue('Ready') ? 'ready' : [messageOf('Ready'), reasonOf('Ready'), 'not ready yet'].filter(s, s != '')[0]"
- &stack {<<: *ready, kind: ClusterStack, deadline: {after: 1h}, causes: []}
- {<<: *stack, kind: ClusterStore}

# A builder that cannot be made anew stays Ready on its last image. UpToDate has the error.
# Audit old-error: each successful reconcile sets UpToDate to True; until then the image is not what the spec asks for
- &builder
  <<: *stack
  kind: Builder
  variables:
  - {name: topic, expression: "isFalse('UpToDate') ? 'UpToDate' : 'Ready'"}
  failed: isFalse(variables.topic)
  grace: {period: 2m, since: sinceOf(variables.topic)}
  message: >-
    isTrue(variables.topic) ? 'ready' : [messageOf(variables.topic), reasonOf(variables.topic), 'not ready yet'].filter(s, s != '')[0]
- {<<: *builder, kind: ClusterBuilder}

# Audit lasts: a build is a run, limited only by its own activeDeadlineSeconds
- apiVersion: kpack.io/v1alpha2
  kind: Build
  lifecycle: true
  failed: isFalse('Succeeded')
  current: isTrue('Succeeded')
  message: >-
    isTrue('Succeeded') ? 'succeeded'
    : [messageOf('Succeeded'), reasonOf('Succeeded'), isFalse('Succeeded') ? 'failed'
    : 'not finished yet'].filter(s, s != '')[0]
