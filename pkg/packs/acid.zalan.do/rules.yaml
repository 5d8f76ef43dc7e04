# Zalando Postgres operator: github.com/zalando/postgres-operator, the ClusterStatus constants in pkg/apis and their
# uses in pkg/cluster and pkg/controller.

# The grace spans one repair scan, which retries failed clusters every 5 minutes by default. The status has no
# generation, so Running may still describe the previous spec until the operator writes Updating.
- apiVersion: acid.zalan.do/v1
  kind: postgresql
  lifecycle: true
  failed: valueOr(status.PostgresClusterStatus, '') in ['CreateFailed', 'UpdateFailed', 'SyncFailed', 'Invalid']
  grace: {period: 6m, unless: "valueOr(status.PostgresClusterStatus, '') == 'Invalid'"}
  current: valueOr(status.PostgresClusterStatus, '') == 'Running'
  message: valueOr(status.PostgresClusterStatus, '')
