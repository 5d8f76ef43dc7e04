apiVersion: v1
kind: ConfigMap
metadata:
  name: health-rules
  labels:
    celhealth/rules: "true"
data:
  rules.yaml: |
    - apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      current: status.poweredOn
