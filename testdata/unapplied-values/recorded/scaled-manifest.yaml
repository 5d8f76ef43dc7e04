# What helm get manifest printed for the release.
# Source: gateway/templates/d.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  replicas: 2
  selector:
    matchLabels: {app: gateway }
  template:
    metadata:
      labels: {app: gateway }
    spec:
      containers: [{name: app, image: "registry.example/gateway:1.0.0"}]
