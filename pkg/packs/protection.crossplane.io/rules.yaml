# Crossplane's Usage and ClusterUsage. From crossplane/crossplane internal/controller/protection/usage/reconciler.go.

# The controller writes Ready on success and nothing else, not even Synced.
- apiVersion: protection.crossplane.io/v1beta1
  lifecycle: true
  current: isTrue('Ready')
  message: "isTrue('Ready') ? 'the resource is protected' : 'the resource is not protected yet'"
