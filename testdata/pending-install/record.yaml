# The installer could create this Secret but not update it. Helm printed "deployed".
apiVersion: v1
kind: Secret
type: helm.sh/release.v1
metadata:
  name: sh.helm.release.v1.shop.v1
  namespace: default
  creationTimestamp: '2026-03-01T09:00:00Z'
  labels: {owner: helm, name: shop, version: '1', status: pending-install, createdAt: '1772355600'}
data:
  release: SDRzSUFBQUFBQUFDQXlXT3dRckNNQkJFZjZYc3VZVzBndUJlUFhzVEQxS1F4V3hxTU4wRWt4YWs5Ti9kVnBqTFBCN01MQ0EwTWlEa1YweFE3eTBuZW03SXNxTXBGS1V6ZjdLUEF0alc0TVZGd0FWeW9USmwxUktMOVRJMFhoU0ZvSHFnWEI2V1U0aGZ0bXAwcGpzMjV0Q1k5bXBPYUl6bXJwcmx3R1VYWUsxaEpQR09jOUZLeWQvK2kxak5iUzl2THhhcmN4VG5od3VsWGtZdVpLa1FWc3QyR0t2dC9kb0xyRCtHMXpQVDBBQUFBQT09
