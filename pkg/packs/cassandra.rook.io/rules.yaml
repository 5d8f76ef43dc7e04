# Rook Cassandra. rook/cassandra 9cccf386: pkg/apis/cassandra.rook.io/v1alpha1/types.go.
# Basis: source

# The status has no failure state. A rack's `members` trails the spec while it scales, one member at a time.
- apiVersion: cassandra.rook.io/v1alpha1
  kind: Cluster
  lifecycle: true
  variables:
  - {name: racks, expression: "valueOr(spec.datacenter.racks, [])"}
  deadline: {after: 12h}
  current: >-
    size(variables.racks) > 0 && variables.racks.all(r,
      valueOr(status.racks[r.name].members, -1) == valueOr(r.members, 0)
      && valueOr(status.racks[r.name].readyMembers, 0) == valueOr(r.members, 0)
      && !isTrue(status.racks[r.name].conditions, 'MemberLeaving'))
  message: >-
    size(variables.racks) == 0 ? 'the spec has no racks'
    : variables.racks.map(r, 'rack ' + r.name + ': ' + string(valueOr(status.racks[r.name].readyMembers, 0))
      + ' of ' + string(valueOr(r.members, 0)) + ' members ready').join('; ')
