rules: [rules.yaml]
tests:
- name: 'a claim is bound, resized and lost'
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Pending}}, expect: {status: InProgress, messageContains: Pending}}
  - {patch: {status: {phase: Bound}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Resizing, status: 'True'}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: FileSystemResizePending, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: ControllerResizeError, status: 'True', message: over quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: over quota}}
  - patch: {status: {conditions: null, allocatedResourceStatuses: {storage: NodeResizeInfeasible}}}
    expect: {status: Failed, messageContains: NodeResizeInfeasible}

- name: a claim waits for a new attributes class, and a refusal does not fail the edit that replaces it
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {volumeAttributesClassName: slow}}
  steps:
  - {patch: {status: {phase: Bound, currentVolumeAttributesClassName: slow}}, expect: {status: Current}}
  - {patch: {spec: {volumeAttributesClassName: fats}}, expect: {status: InProgress, messageContains: not yet of the class fats}}
  - patch: {status: {modifyVolumeStatus: {status: Infeasible, targetVolumeAttributesClassName: fats}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed}}
  - {patch: {spec: {volumeAttributesClassName: fast}}, expect: {status: InProgress, reason: Matched}}

- name: a size that was refused does not fail the smaller request that follows
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {resources: {requests: {storage: 100Ti}}}}
  patch: {status: {phase: Bound, allocatedResources: {storage: 100Ti}, allocatedResourceStatuses: {storage: ControllerResizeInfeasible}}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed}}
  - {patch: {spec: {resources: {requests: {storage: 100Gi}}}}, expect: {status: InProgress, reason: Matched}}

- name: a lost volume fails at once
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a, generation: 1}, status: {phase: Lost}}
  expect: {status: Failed, messageContains: Lost}

- name: a claim that waits for its first consumer is Current until it has one
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {storageClassName: late}, status: {phase: Pending}}
  related:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: late}, volumeBindingMode: WaitForFirstConsumer}
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: early}, volumeBindingMode: Immediate}
  steps:
  - expect: {status: Current, reason: Excused}
  - {patch: {spec: {storageClassName: early}}, expect: {status: InProgress}}
  - {patch: {spec: {storageClassName: nope}}, expect: {status: InProgress, messageContains: 'StorageClass/nope: not found'}}
  - patch: {metadata: {annotations: {volume.kubernetes.io/selected-node: n1}}, spec: {storageClassName: late}}
    expect: {status: InProgress}

- name: a Pod waits ten minutes for a node, and names its claim
  start: '2026-12-26T00:00:00Z'
  object: &pod {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {}, status: {phase: Pending}}
  related:
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a-scratch}, status: {phase: Pending}}
  steps:
  - expect: {status: InProgress, messageContains: waiting to be scheduled}
  - patch: {status: {conditions: [{type: PodScheduled, status: 'False', reason: SchedulingGated}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: SchedulingGated}
  - patch:
      status:
        conditions:
        - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 Insufficient cpu. preemption: not helpful'}
    expect: {status: InProgress, reason: Grace, messageContains: '3 Insufficient cpu; failing since', requeueAfter: 10m}
  - {at: 10m, patch: {spec: {volumes: [{name: scratch, ephemeral: {}}]}}, expect: {status: Failed, messageContains: 'PersistentVolumeClaim/a-scratch: Pending'}}
  - patch: {status: {conditions: [{type: PodScheduled, status: 'True'}], containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: being created}
  - patch: {status: {phase: Running, conditions: [{type: Ready, status: 'False', message: 'containers with unready status: [app]'}], containerStatuses: [{name: app, state: {running: {}}}]}}
    expect: {status: InProgress, messageContains: 'not ready: containers with'}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {phase: Succeeded, conditions: null}}, expect: {status: Current, messageContains: completed}}

- name: a pull is retried for five minutes from when the sandbox was ready
  object: *pod
  patch:
    status:
      conditions:
      - {type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}
      - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}
      containerStatuses: [{name: app, image: 'web:2', state: {waiting: {reason: ErrImagePull, message: denied}}}]
  steps:
  - expect: {status: InProgress, messageContains: 'container app (image web:2): ErrImagePull: denied', requeueAfter: 4m}
  - at: 4m
    patch: {status: {containerStatuses: [{name: app, image: 'web:2', state: {waiting: {reason: ImagePullBackOff, message: 'pulling web:2'}}}]}}
    expect: {status: Failed, messageContains: 'container app: ImagePullBackOff: pulling web:2'}

- name: what no retry can mend gets no window
  object: *pod
  steps:
  - patch: {status: {initContainerStatuses: [{name: setup, state: {waiting: {reason: InvalidImageName}}}]}}
    expect: {status: Failed, reason: Matched, messageContains: 'init container setup: InvalidImageName'}
  - patch: {status: {phase: Failed, initContainerStatuses: null, containerStatuses: [{name: app, state: {terminated: {exitCode: 2, reason: Error, message: "no table\n"}}}]}}
    expect: {status: Failed, reason: Matched, messageContains: 'container app exited with code 2 (Error): no table'}
  - patch: {status: {reason: Evicted, message: The node was low on memory}}
    expect: {status: Failed, messageContains: 'Evicted: The node was low on memory'}

- name: a first crash after a long start gets the whole window, which its restarts do not renew
  object: *pod
  patch: {status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
  steps:
  - patch: {status: {containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-01-01T00:00:00Z'}}}]}}
    expect: {status: InProgress, reason: Grace, messageContains: OOMKilled, requeueAfter: 5m}
  - {at: 2m, patch: {status: {containerStatuses: [{name: app, restartCount: 1, state: {running: {}}}]}}, expect: {status: InProgress, reason: NoMatch}}
  - at: 5m
    patch: {status: {containerStatuses: [{name: app, restartCount: 1, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-01-01T00:05:00Z'}}}]}}
    expect: {status: Failed, messageContains: exited with code 0}

- name: one look dates a crash loop by its back-off, although the Pod is ready at each restart
  object: *pod
  patch:
    status:
      phase: Running
      conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}]
      initContainerStatuses:
      - name: sidecar
        restartCount: 9
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=sidecar}}
        lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-01-01T00:00:00Z'}}
  expect: {status: Failed, messageContains: init container sidecar exited with code 1 (Error) and is in CrashLoopBackOff}

- name: an init container that succeeded at its second try is no trouble
  object: *pod
  patch: {status: {initContainerStatuses: [{name: setup, restartCount: 1, state: {terminated: {exitCode: 0, reason: Completed}}}]}}
  expect: {status: InProgress, reason: NoMatch}

- name: a volume is bound, and cannot be reclaimed
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a}, status: {phase: Pending}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Bound}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed, message: no deleter}}, expect: {status: Failed, messageContains: no deleter}}

- name: only a LoadBalancer waits for an address
  object: {apiVersion: v1, kind: Service, metadata: {name: a}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {type: LoadBalancer}, status: {loadBalancer: {}}}, expect: {status: InProgress, messageContains: no load balancer}}
  - {patch: {spec: {externalIPs: [192.0.2.1]}}, expect: {status: Current, messageContains: 192.0.2.1}}
  - {patch: {spec: {externalIPs: null}, status: {loadBalancer: {ingress: [{hostname: lb.example}]}}}, expect: {status: Current}}
  - {patch: {status: {loadBalancer: {ingress: [{ip: 192.0.2.2, ports: [{port: 53, error: MixedProtocols}]}]}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: MixedProtocols}}

- name: a Node joins, is cordoned, fills its disk and goes silent
  object: {apiVersion: v1, kind: Node, metadata: {name: a}, status: {capacity: {}}}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {patch: {spec: {unschedulable: true}, status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current, messageContains: cordoned}}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: DiskPressure, status: 'True', message: low on disk}]}}
    expect: {status: InProgress, reason: Grace, messageContains: low on disk}
  - at: 5m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting}]}}
    expect: {status: Failed, messageContains: 'not ready: Kubelet stopped posting'}

- name: a Namespace that is being deleted says what remains in it
  object: {apiVersion: v1, kind: Namespace, metadata: {name: a}}
  steps:
  - expect: {status: Current}
  - {patch: {status: {phase: Terminating}}, expect: {status: InProgress}}
  - patch:
      metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}
      status:
        conditions:
        - {type: NamespaceDeletionContentFailure, status: 'False', message: All content deleted}
        - {type: NamespaceFinalizersRemaining, status: 'True', message: 'finalizers remaining: example.com/hold'}
    expect: {status: Terminating, messageContains: 'Z; finalizers remaining: example.com/hold'}

- name: a sidecar that is stopped at the end is not the trouble
  object: *pod
  patch:
    spec: {restartPolicy: Never}
    status: {initContainerStatuses: [&proxy {name: proxy, state: {terminated: {exitCode: 143, reason: Error}}}]}
  steps:
  - patch: {status: {phase: Running, containerStatuses: [{name: app, state: {terminated: {exitCode: 0, reason: Completed}}}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 2, reason: Error}}}]}}
    expect: {status: Failed, messageContains: container app exited with code 2}
  - patch:
      status:
        initContainerStatuses: [*proxy, {name: setup, state: {terminated: {exitCode: 3, reason: Error}}}]
        containerStatuses: [{name: app, state: {waiting: {reason: PodInitializing}}}]
    expect: {status: Failed, messageContains: init container setup exited with code 3}

- name: an exit that is final gets no window, although another container runs on
  object: *pod
  patch:
    spec: {restartPolicy: OnFailure}
    status: {phase: Running, containerStatuses: [{name: app, state: {terminated: {exitCode: 1, reason: Error}}}, {name: proxy, state: {running: {}}}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {patch: {spec: {restartPolicy: Never, containers: [{name: app, restartPolicy: OnFailure}]}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {spec: {containers: [{name: app}]}}, expect: {status: Failed, reason: Matched}}

- name: a server that was stopped has not completed, whatever its exit code
  object: *pod
  patch:
    spec: {restartPolicy: Always}
    status: {phase: Succeeded, containerStatuses: [{name: app, state: {terminated: {exitCode: 0, reason: Completed}}}]}
  steps:
  - expect: {status: Failed, reason: Matched, messageContains: stopped}
  - patch: {status: {conditions: [{type: DisruptionTarget, status: 'True', reason: TerminationByKubelet, message: The node was low on memory}]}}
    expect: {status: Failed, messageContains: 'TerminationByKubelet: The node was low on memory'}
  - {patch: {spec: {restartPolicy: Never}}, expect: {status: Current}}

- name: a preempted Pod says so
  object: *pod
  patch:
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler, message: preempting to accommodate a higher priority pod}]
      containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: Error}}}]
  expect: {status: Failed, messageContains: 'PreemptionByScheduler: preempting'}

- name: a pull after a long init container gets the whole window
  object: *pod
  patch:
    status:
      conditions:
      - {type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}
      - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2025-12-31T23:00:05Z'}
      initContainerStatuses:
      - {name: restore, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-01-01T00:00:00Z'}}}
      - {name: migrate, state: {waiting: {reason: ErrImagePull}}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 5m}

- name: the time for which its node was down is no crash loop
  object: *pod
  patch:
    status:
      phase: Running
      conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]
      containerStatuses: [{name: app, restartCount: 7, state: {terminated: {exitCode: 255, reason: Unknown, finishedAt: '2026-01-01T00:00:00Z'}}}]
  expect: {status: InProgress, reason: Grace, requeueAfter: 5m}

- name: a slow crash loop fails, and is named while the container runs again
  object: *pod
  patch: {status: {phase: Running, conditions: [{type: Ready, status: 'False', message: 'containers with unready status: [app]'}]}}
  steps:
  - patch: {status: {containerStatuses: [{name: app, state: &killed {terminated: {exitCode: 137, reason: OOMKilled}}}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 10s
    patch: {status: {containerStatuses: [{name: app, restartCount: 1, state: {running: {}}, lastState: *killed}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 'container app last exited with code 137 (OOMKilled)'}
  - {at: 19m, expect: {status: InProgress}}
  - {at: 20m, patch: {status: {containerStatuses: [{name: app, restartCount: 1, state: *killed}]}}, expect: {status: Failed}}

# From a snapshot of Kubernetes 1.34 with the real scheduler, cut down to the fields that matter.
- name: a recorded Pod fits no node
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: unsched-7c595dd848-hws2q, uid: 418f4730, generation: 1, creationTimestamp: '2026-12-25T14:28:24Z', ownerReferences: [{kind: ReplicaSet, name: unsched-7c595dd848, uid: a4755e26}]}
    status:
      conditions:
      - {type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-12-25T14:28:25Z', message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'}
      phase: Pending
  steps:
  - expect: {status: Failed, messageContains: '1 Insufficient cpu, 2 node(s) were unschedulable; failing since 2026-12-25T14:28:25Z'}

- name: a Service warns while it has no ready endpoint
  object: &service {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}}
  related:
  - &emptySlice {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: web-1, labels: &ofWeb {kubernetes.io/service-name: web}}, endpoints: null}
  steps:
  - expect: &warned {status: Current, warns: true, messageContains: no ready endpoint}
  - {patch: {spec: {type: ExternalName}}, expect: &quiet {status: Current, warns: false}}
  - {patch: {spec: {type: ClusterIP, selector: null}}, expect: *quiet}
  - {patch: {metadata: {ownerReferences: [{kind: Database, name: db, controller: true}]}, spec: {selector: {app: web}}}, expect: *quiet}
  - {related: [{<<: *emptySlice, ports: [{port: 8080}], endpoints: [{conditions: {ready: false}}]}], expect: *warned}
  - {related: [*emptySlice, {<<: *emptySlice, metadata: {name: web-2, labels: *ofWeb}, ports: [{port: 8080}], endpoints: [{}]}], patch: {metadata: {ownerReferences: null}}, expect: *quiet}
  - {related: [{<<: *emptySlice, endpoints: [{conditions: {ready: true}}]}], expect: {status: Current, warns: true, messageContains: a port named http}}

- name: a Service's Pods get two minutes to pass their probes
  object: *service
  related:
  - <<: *emptySlice
    metadata: {name: web-1, labels: *ofWeb, annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-01-01T00:00:00Z'}}
    ports: [{port: 8080}]
    endpoints: [{conditions: {ready: false}}]
  steps:
  - expect: *quiet
  - {at: 2m, expect: *warned}

- name: a Service does not warn of a Pod that is starting
  object: *service
  steps:
  - related: [*emptySlice, &starting {apiVersion: v1, kind: Pod, metadata: {name: a, labels: {app: web}}, status: {phase: Pending}}]
    expect: *quiet
  - {related: [*emptySlice, {<<: *starting, status: {phase: Running, containerStatuses: [{started: false}]}}], expect: *quiet}
  - {related: [*emptySlice, {<<: *starting, status: {phase: Running, containerStatuses: [{started: false, restartCount: 1}]}}], expect: *warned}
  - {related: [*emptySlice, {<<: *starting, status: {phase: Pending, containerStatuses: [{state: {waiting: {reason: ErrImagePull}}}]}}], expect: *warned}
  - {related: [*emptySlice, {<<: *starting, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False'}]}}], expect: *warned}

- name: a Service warns of a Pod that is still being created after ten minutes
  object: *service
  related:
  - *emptySlice
  - <<: *starting
    metadata: {name: a, labels: {app: web}, creationTimestamp: '2026-01-01T00:00:00Z'}
    status: {phase: Pending, containerStatuses: [{state: {waiting: {reason: ContainerCreating}}}]}
  steps:
  - {at: 9m59s, expect: *quiet}
  - {at: 10m, expect: *warned}

- name: a workload that is scaled to zero excuses its Service, but not a missing load balancer
  object: *service
  steps:
  - related:
    - *emptySlice
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: another}, spec: {replicas: 1}}
    - &zero {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: &app {app: web}}, spec: {replicas: 0, template: &template {metadata: {labels: {app: web, tier: front}}}}}
    expect: *quiet
  - {patch: {spec: {type: LoadBalancer}}, expect: {status: InProgress}}
  - {patch: {spec: {type: ClusterIP, selector: {app: wbe}}}, expect: *warned}
  - {patch: {spec: {selector: {app: web}}}, related: [*emptySlice, *zero, {<<: *zero, metadata: {name: green, labels: *app}, spec: {template: *template}}], expect: *warned}
  - {related: [*emptySlice, {<<: *zero, kind: DaemonSet, spec: {template: *template}, status: {desiredNumberScheduled: 0}}], expect: *quiet}
  - {related: [*emptySlice, {<<: *zero, kind: DaemonSet, spec: {template: *template}, status: {desiredNumberScheduled: 1}}], expect: *warned}
  - {related: [*emptySlice, {<<: *zero, kind: ReplicaSet}], expect: *quiet}
  - related: [*emptySlice, &emptied {<<: *zero, kind: ReplicaSet, metadata: {name: web-1, labels: *app, annotations: {deployment.kubernetes.io/desired-replicas: '2'}}}]
    expect: *warned
  - related: [*emptySlice, *emptied, &stopped {<<: *emptied, metadata: {name: web-2, labels: *app, annotations: {deployment.kubernetes.io/desired-replicas: '0'}}}]
    expect: *quiet
  - {related: [*emptySlice, *stopped, {<<: *emptied, spec: {replicas: 2}}], expect: *warned}
  - {patch: {spec: {selector: {statefulset.kubernetes.io/pod-name: web-0}}}, related: [*emptySlice, {<<: *zero, kind: StatefulSet}], expect: *quiet}
  - {patch: {spec: {selector: {statefulset.kubernetes.io/pod-name: db-0}}}, expect: *warned}

- name: a container that keeps being killed warns until it has stayed up
  object: *pod
  related: []
  patch:
    status:
      phase: Running
      conditions: [{type: Ready, status: 'True'}]
      containerStatuses:
      - &relapsing
        name: app
        restartCount: 5
        state: {running: {startedAt: '2026-01-01T00:00:00Z'}}
        lastState: {terminated: &oom {exitCode: 137, reason: OOMKilled, startedAt: '2025-12-31T23:57:00Z', finishedAt: '2025-12-31T23:59:00Z'}}
  steps:
  - expect: {status: Current, warns: true, messageContains: 'container app keeps restarting, and last exited with code 137 (OOMKilled)'}
  - {patch: {status: {containerStatuses: [{<<: *relapsing, restartCount: 1}]}}, expect: *quiet}
  - {patch: {status: {containerStatuses: [{<<: *relapsing, lastState: {terminated: {<<: *oom, reason: Unknown}}}]}}, expect: *quiet}
  - {patch: {status: {containerStatuses: [{<<: *relapsing, lastState: {terminated: {<<: *oom, startedAt: '2025-12-01T00:00:00Z'}}}]}}, expect: *quiet}
  - {at: 11m, patch: {status: {containerStatuses: null, initContainerStatuses: [*relapsing]}}, expect: {status: Current, warns: true}}
  - {at: 12m, expect: *quiet}

- name: a Pod names its dead Node
  object: *pod
  patch: {spec: {nodeName: n2}, status: {phase: Running, conditions: [{type: Ready, status: 'False'}, {type: ContainersReady, status: 'True'}]}}
  related:
  - &dead {apiVersion: v1, kind: Node, metadata: {name: n2}, status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
  steps:
  - expect: {status: InProgress, messageContains: 'Node/n2: not ready'}
  - {patch: {status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True'}]}}, expect: {status: InProgress, messageContains: 'Node/n2: not ready'}}
  - patch: {metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}, status: {conditions: [{type: DisruptionTarget, status: 'True', reason: DeletionByTaintManager}]}}
    expect: {status: Terminating, messageContains: 'Node/n2: not ready'}
  - {related: [{<<: *dead, status: {conditions: [{type: Ready, status: 'True'}]}}], expect: {status: Terminating}}

- name: a claim that is being deleted names the Pods that hold it
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: b-data, deletionTimestamp: '2026-01-01T00:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
    status: {phase: Bound}
  related:
  - {<<: *pod, spec: {volumes: &mount [{name: data, persistentVolumeClaim: {claimName: b-data}}]}}
  - {<<: *pod, metadata: {name: b}, spec: {nodeName: n1, volumes: [{name: data, ephemeral: {}}]}, status: {phase: Succeeded}}
  - {<<: *pod, metadata: {name: c}, spec: {nodeName: n1, volumes: *mount}, status: {phase: Succeeded}}
  - {<<: *pod, metadata: {name: d}, spec: {nodeName: n1}}
  expect: {status: Terminating, messageContains: in use by Pod b and 1 more}
