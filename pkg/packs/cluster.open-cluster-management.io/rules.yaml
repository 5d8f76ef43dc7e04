# Open Cluster Management: github.com/open-cluster-management-io/ocm at 00f84c32b, the types of its api module's cluster/v1.
# Basis: source

# Available is Unknown once the agent's lease has lapsed, and False when the agent cannot reach its own API server.
# Audit lasts: a cluster waits for someone to install its agent and to accept it
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  lifecycle: true
  variables:
  - {name: available, expression: "'ManagedClusterConditionAvailable'"}
  - {name: joined, expression: "anyGeneration(isTrue('ManagedClusterJoined'))"}
  - {name: up, expression: "anyGeneration(isTrue(variables.available))"}
  failed: variables.joined && !variables.up && anyGeneration(reasonOf(variables.available)) != ''
  grace: {period: 5m, since: anyGeneration(sinceOf(variables.available))}
  current: variables.joined && variables.up
  message: >-
    !variables.joined ? 'the cluster has not joined yet'
    : variables.up ? 'available'
    : anyGeneration([messageOf(variables.available), reasonOf(variables.available), 'not available yet'].filter(s, s !=
    '')[0])
