# Upbound's references. upbound/up-sdk-go d250e671: apis/references. A ReferencedObject reports Ready and Synced, and is
# left to the *.upbound.io rule.
# Basis: source

- apiVersion: references.upbound.io/v1alpha1
  kind: ReferenceSchema
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
