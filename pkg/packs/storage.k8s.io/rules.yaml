# Kubernetes' VolumeAttachments. From kubernetes/api storage/v1/types.go (v0.36).
# Basis: source

# The attacher retries, and rewrites the error's time with each attempt. Attaching begins when the object is made.
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  lifecycle: true
  variables:
  - {name: attached, expression: "valueOr(status.attached, false)"}
  - {name: error, expression: "valueOr(status.attachError.message, '')"}
  failed: "!variables.attached && variables.error != ''"
  grace: {period: 5m, since: "valueOr(metadata.creationTimestamp, '')"}
  deadline: {after: 1h}
  current: variables.attached
  message: "variables.attached ? 'attached' : variables.error != '' ? 'cannot be attached: ' + variables.error : 'being attached'"
