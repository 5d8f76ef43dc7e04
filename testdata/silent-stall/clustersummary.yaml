# The controller logs a TLS error on every retry, and writes none of it here.
apiVersion: config.projectsveltos.io/v1beta1
kind: ClusterSummary
metadata: {name: quotas-edge, namespace: clusters, generation: 2, creationTimestamp: '2026-02-01T08:00:00Z'}
spec:
  clusterProfileSpec:
    syncMode: Continuous
    policyRefs: [{kind: ConfigMap, name: quotas}]
status:
  dependencies: no dependencies
  featureSummaries: [{featureID: Resources, status: Provisioning}]
