apiVersion: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: failing, namespace: shop, uid: uid-failing, generation: 1}, status: {errors: 1, healed: false}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: settling, namespace: shop, uid: uid-settling, generation: 1}, status: {errors: 1, healed: true, conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: rising, namespace: shop, uid: uid-rising, generation: 1}, status: {errors: 4, healed: true, conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: edited, namespace: shop, uid: uid-edited, generation: 2}, status: {errors: 1, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
