# Rook Cassandra: github.com/rook/cassandra, pkg/apis/cassandra.rook.io/v1alpha1/types.go.

# The status has no failure state. A rack's `members` trails the spec while it scales, one member at a time.
- apiVersion: cassandra.rook.io/v1alpha1
  kind: Cluster
  lifecycle: true
  current: >-
    size(valueOr(spec.datacenter.racks, [])) > 0 && spec.datacenter.racks.all(r,
      valueOr(status.racks[r.name].members, -1) == valueOr(r.members, 0)
      && valueOr(status.racks[r.name].readyMembers, 0) == valueOr(r.members, 0)
      && !isTrue(status.racks[r.name].conditions, 'MemberLeaving'))
  message: >-
    spec.datacenter.racks.map(r, 'rack ' + r.name + ': ' + string(valueOr(status.racks[r.name].readyMembers, 0))
      + ' of ' + string(valueOr(r.members, 0)) + ' members ready').join('; ')
