# Followed by second.yaml, these set every field of a History entry.
apiVersion: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: failing, namespace: shop, uid: uid-failing, generation: 1}, status: {errors: 1, healed: false}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: settling, namespace: shop, uid: uid-settling, generation: 1}, status: {errors: 1, healed: false}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: rising, namespace: shop, uid: uid-rising, generation: 1}, status: {errors: 3, healed: true, conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: edited, namespace: shop, uid: uid-edited, generation: 1}, status: {errors: 1, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: paused, namespace: shop, uid: uid-paused, generation: 1}, spec: {paused: true}, status: {errors: 0}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: labelled, labels: {a: b}}, status: {}}
- {apiVersion: example.com/v1, kind: Gadget, metadata: {name: waiting}, status: {conditions: [{type: Ready, status: 'False'}]}}
- {apiVersion: a.example.com/v1, kind: Other, metadata: {name: any}}
