{apiVersion: v1, kind: ConfigMap, metadata: {name: changed, namespace: shop}, data: {size: large}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: missing, namespace: shop}}
