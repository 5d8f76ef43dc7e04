# kpack: github.com/buildpacks-community/kpack at bfa95d79, pkg/apis/build/v1alpha2 and pkg/reconciler.
# Basis: source

# Ready is Unknown during a build. It is False after one that failed, and while what the object refers to is missing.
- &ready
  apiVersion: kpack.io/v1alpha2
  kind: Image
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 2m, since: sinceOf('Ready')}
  current: isTrue('Ready')
  causes:
  - {apiVersion: kpack.io/v1alpha2, kind: Build, refs: "valueOr(status.latestBuildRef, '')"}
  message: "isTrue('Ready') ? 'ready' : [messageOf('Ready'), reasonOf('Ready'), 'not ready yet'].filter(s, s != '')[0]"
- {<<: *ready, kind: Builder, causes: []}
- {<<: *ready, kind: ClusterBuilder, causes: []}
- {<<: *ready, kind: ClusterStack, causes: []}
- {<<: *ready, kind: ClusterStore, causes: []}

- apiVersion: kpack.io/v1alpha2
  kind: Build
  lifecycle: true
  failed: isFalse('Succeeded')
  current: isTrue('Succeeded')
  message: >-
    isTrue('Succeeded') ? 'succeeded'
    : [messageOf('Succeeded'), reasonOf('Succeeded'), isFalse('Succeeded') ? 'failed'
    : 'not finished yet'].filter(s, s != '')[0]
