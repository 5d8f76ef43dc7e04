apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          report: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status:
            type: object
            properties:
              phase: {type: string, enum: [Pending, Ready, Failed]}
              replicas: {type: integer}
              extra: {type: object, x-kubernetes-preserve-unknown-fields: true}
              pools:
                type: object
                additionalProperties: {type: object, properties: {ready: {type: boolean}}}
              conditions:
                type: array
                items:
                  type: object
                  properties:
                    type: {type: string, enum: [Ready, Stalled]}
                    status: {type: string, enum: ['True', 'False', Unknown]}
  - name: v1beta1
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status:
            type: object
            properties:
              phase: {type: string, enum: [Up]}
              legacyReady: {type: boolean}
