# Kubernetes CustomResourceDefinitions. From kubernetes/apiextensions-apiserver pkg/apis/apiextensions/v1/types.go.
# Basis: source

# Audit old-error: the API server clears both once mended; until then it refuses the new names, or does not publish the schema
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  lifecycle: true
  inProgress: isTrue('Terminating')
  failed: isFalse('NamesAccepted') || isTrue('NonStructuralSchema')
  # Established is never withdrawn, so it counts whichever generation it was written at.
  current: anyGeneration(isTrue('Established'))
  # The API server establishes a definition within seconds of accepting its names. The 5m is this pack's choice, and
  # runs from creation: a definition whose name conflict has just ended is Failed for those seconds too.
  deadline:
    after: 5m
    since: "isFalse('Established') ? valueOr(metadata.creationTimestamp, '') : ''"
  message: >-
    isTrue('Terminating') ? 'being removed: ' + messageOf('Terminating')
    : isFalse('NamesAccepted') ? reasonOf('NamesAccepted') + ': ' + messageOf('NamesAccepted')
    : isTrue('NonStructuralSchema') ? 'the schema is not structural: ' + messageOf('NonStructuralSchema')
    : anyGeneration(isTrue('Established')) ? 'the definition is established' : 'not established'
