# Zalando Postgres operator. zalando/postgres-operator a7aaad0a: the ClusterStatus constants in pkg/apis, and their uses
# in pkg/cluster and pkg/controller.
# Basis: source

# The window spans one repair scan, which retries failed clusters every 5 minutes by default. The status has no time and
# no generation. So after an edit Running may still describe the previous spec, and so may Invalid. Running also
# outlives the Pods.
- apiVersion: acid.zalan.do/v1
  kind: postgresql # celhealth:ignore wrong-kind
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.PostgresClusterStatus, '')"}
  failed: variables.state in ['CreateFailed', 'UpdateFailed', 'SyncFailed', 'Invalid']
  grace: {period: 6m, unless: "variables.state == 'Invalid' && valueOr(metadata.generation, 1) == 1"}
  deadline: {after: 12h}
  current: variables.state == 'Running'
  message: "variables.state == '' ? 'no state reported' : variables.state"
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, refs: metadata.name, effect: Hold}
