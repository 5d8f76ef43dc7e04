{apiVersion: v1, kind: ConfigMap, metadata: {name: changed, namespace: shop, uid: uid-1}, data: {size: small}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: slow, namespace: shop, uid: uid-2}, status: {startedAt: '2025-12-31T23:30:00Z'}}
