# Crossplane's Usage and ClusterUsage. crossplane/crossplane 2d040d2d: internal/controller/protection/usage.
# Basis: source

# The controller writes Ready on success and nothing else, not even Synced.
- apiVersion: protection.crossplane.io/v1beta1
  lifecycle: true
  # The resources that it names may wait for others to be created.
  deadline: {after: 12h}
  current: isTrue('Ready')
  message: "isTrue('Ready') ? 'the resource is protected' : 'the resource is not protected yet'"
