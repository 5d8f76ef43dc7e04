# OpenShift images: github.com/openshift/api at 2a3d73913, image/v1/types.go.
# Basis: source

# A stream that builds push to has no tags until then, so only imports are waited for. A failed import counts until the tag
# is asked for again, which raises the tag's own generation.
- apiVersion: image.openshift.io/v1
  kind: ImageStream
  lifecycle: true
  variables:
  - name: imports
    expression: >-
      valueOr(spec.tags, []).filter(t, valueOr(t.from.kind, '') == 'DockerImage' && !valueOr(t.reference, false))
  - {name: tags, expression: "valueOr(status.tags, [])"}
  - name: errors
    expression: >-
      variables.tags.filter(got, valueOr(got.conditions, []).exists(c, valueOr(c.status, '') == 'False'
      && variables.imports.exists(t, t.name == valueOr(got.tag, '')
      && valueOr(t.generation, 0) <= valueOr(c.generation, 0))))
  # The newest image comes first, with the generation of the tag that it was imported for.
  - name: awaited
    expression: >-
      variables.imports.filter(t, !variables.tags.exists(got, valueOr(got.tag, '') == t.name
      && size(valueOr(got.items, [])) > 0 && valueOr(got.items[0].generation, 0) >= valueOr(t.generation, 0)))
  failed: size(variables.errors) > 0
  deadline: {after: 1h}
  current: size(variables.awaited) == 0
  message: >-
    size(variables.errors) > 0 ? 'the tag ' + variables.errors[0].tag + ': ' +
    [messageOf(variables.errors[0].conditions, 'ImportSuccess'), 'the import failed'].filter(s, s != '')[0]
    : size(variables.awaited) > 0 ? 'the tag ' + variables.awaited[0].name + ' is not imported yet'
    : 'no import is outstanding'
