# celhealth monitor, beside Flux. See docs/monitor.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flux-system
resources:
- rbac.yaml
- deployment.yaml
images:
# Build the Dockerfile, and name your image here.
- name: celhealth
  newName: registry.example.com/celhealth
  newTag: latest
