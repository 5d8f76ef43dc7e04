apiVersion: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: failing, namespace: shop, uid: uid-failing, generation: 1, resourceVersion: '2'}, status: {errors: 0, conditions: [{type: Retrying, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: adopting, namespace: shop, uid: uid-adopting, generation: 1}, status: {errors: 1, healed: true, healedAt: '2026-01-01T00:00:40Z', conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: rising, namespace: shop, uid: uid-rising, generation: 1}, status: {errors: 4, healed: true, conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: edited, namespace: shop, uid: uid-edited, generation: 2}, spec: {size: 2}, status: {errors: 1, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
