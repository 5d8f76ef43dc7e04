rules: [rules.yaml]
tests:
- name: VMCluster
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &workload
  - expect: {status: InProgress}
  - {patch: {status: {observedGeneration: 1, updateStatus: expanding}}, expect: {status: InProgress}}
  - {patch: {status: {updateStatus: failed, reason: no such secret}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: 'failed: no such secret'}}
  - {patch: {status: {updateStatus: operational, reason: null}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
  - patch: {spec: {paused: true}, status: {observedGeneration: 2, updateStatus: paused}}
    expect: {status: InProgress, reason: Suspended}
- name: VMSingle
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMSingle, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VMAgent
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VMAlert
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAlert, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VMAlertmanager
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAlertmanager, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VMAuth
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAuth, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VLSingle
  object: {apiVersion: operator.victoriametrics.com/v1, kind: VLSingle, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VLCluster
  object: {apiVersion: operator.victoriametrics.com/v1, kind: VLCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VLAgent
  object: {apiVersion: operator.victoriametrics.com/v1, kind: VLAgent, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VTSingle
  object: {apiVersion: operator.victoriametrics.com/v1, kind: VTSingle, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VTCluster
  object: {apiVersion: operator.victoriametrics.com/v1, kind: VTCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: VMAnomaly
  object: {apiVersion: operator.victoriametrics.com/v1, kind: VMAnomaly, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *workload
- name: an older cluster
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {clusterStatus: operational}}, expect: {status: Current}}
- name: an older single node
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMSingle, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {singleStatus: operational}}, expect: {status: Current}}
- name: VMRule
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMRule, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &config
  - expect: {status: Current, messageContains: no workload}
  - {patch: {status: {updateStatus: ignored}}, expect: {status: Current}}
  - {patch: {status: {updateStatus: expanding}}, expect: {status: InProgress}}
  - {patch: {status: {updateStatus: failed, reason: cannot parse}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: cannot parse}}
  - patch: {status: {updateStatus: operational, conditions: [
      {type: a.b.c.victoriametrics.com/Applied, status: 'False'}]}}
    expect: {status: Failed}
  - patch: {status: {reason: null, conditions: [{type: a.b.c.victoriametrics.com/Applied, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}, status: {observedGeneration: 1}}, expect: {status: InProgress, messageContains: generation 2}}
  # No workload is left to report on the edit.
  - {patch: {status: {updateStatus: ignored, conditions: null}}, expect: {status: Current}}
- name: VMServiceScrape
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMPodScrape
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMPodScrape, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMNodeScrape
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMNodeScrape, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMStaticScrape
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMStaticScrape, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMScrapeConfig
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMScrapeConfig, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMProbe
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMProbe, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMUser
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMUser, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMAlertmanagerConfig
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAlertmanagerConfig, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: VMAnomalyConfig
  object: {apiVersion: operator.victoriametrics.com/v1, kind: VMAnomalyConfig, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *config
- name: the first status of a workload is expanding
  object: &single {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMSingle, metadata: {name: a, generation: 1}}
  patch: {status: {observedGeneration: 1, updateStatus: expanding}}
  expect: {status: InProgress, reason: NoMatch}
# Each pass waits for the Pods, and writes expanding when that wait times out.
- name: a workload with every Pod down fails in the end
  object: *single
  steps:
  - {patch: {status: {observedGeneration: 1, updateStatus: operational}}, expect: {status: Current}}
  - {at: 1m, patch: {status: {updateStatus: expanding}}, expect: {status: InProgress}}
  - {at: 3h1m, expect: {status: Failed, reason: DeadlineExceeded}}
