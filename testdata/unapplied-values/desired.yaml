# What the values should have led to. A desired object may be partial.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: edge}
spec: {replicas: 2}
