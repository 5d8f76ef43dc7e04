# A healthy host after a Cluster API pivot. Its status was copied from the old
# cluster, errorCount included, and nothing will reset that count.
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: node-1
  namespace: metal
  uid: 6d1f0c52-7a0e-4c0b-9a55-0b6f3e1d2a01
  generation: 2
  creationTimestamp: '2026-06-09T16:00:00Z'
spec:
  online: true
  image:
    url: http://images.example/os.raw
status:
  operationalStatus: OK
  errorCount: 3
  errorMessage: ''
  poweredOn: true
  provisioning:
    state: provisioned
    image:
      url: http://images.example/os.raw
