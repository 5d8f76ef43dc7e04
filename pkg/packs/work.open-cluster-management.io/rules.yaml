# Open Cluster Management: github.com/open-cluster-management-io/ocm at 00f84c32b, the types of its api module's work/v1.
# Basis: source

# Available only says that the objects exist on the managed cluster.
- apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  lifecycle: true
  variables:
  - name: topic
    expression: >-
      !isTrue('Applied') ? 'Applied' : isTrue('Degraded') ? 'Degraded' : isTrue('Progressing') ? 'Progressing'
      : 'Available'
  failed: isFalse('Applied') || isTrue('Degraded')
  grace: {period: 3m, since: sinceOf(variables.topic)}
  deadline: {after: 3h}
  current: variables.topic == 'Available' && isTrue('Available')
  message: >-
    [messageOf(variables.topic), reasonOf(variables.topic), isTrue(variables.topic) ? variables.topic.lowerAscii()
    : 'not ' + variables.topic.lowerAscii() + ' yet'].filter(s, s != '')[0]
