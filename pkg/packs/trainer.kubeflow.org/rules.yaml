# Kubeflow Trainer: github.com/kubeflow/trainer at 8c0f5059b, pkg/apis/trainer/v1alpha1.
# Basis: source

# Audit lasts: a run may take days
# Audit old-error: Failed ends a TrainJob, and the controller starts nothing more for it
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  lifecycle: true
  variables:
  - {name: stages, expression: "['Failed', 'Complete', 'Suspended'].filter(t, isTrue(t))"}
  suspended: {when: "variables.stages == ['Suspended']", status: InProgress}
  failed: isTrue('Failed')
  current: isTrue('Complete')
  causes:
  - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, owned: true}
  message: "(variables.stages.map(t, [messageOf(t), t].filter(s, s != '')[0]) + ['not finished yet'])[0]"
