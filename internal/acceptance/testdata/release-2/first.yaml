# Followed by second.yaml, these start each kind of timer, and have each kind of cause.
apiVersion: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: failing, namespace: shop, uid: uid-failing, generation: 1, resourceVersion: '1'}, status: {errors: 1, healed: false}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: adopting, namespace: shop, uid: uid-adopting, generation: 1}, status: {errors: 1, healed: false, adopting: true}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: rising, namespace: shop, uid: uid-rising, generation: 1}, status: {errors: 3, healed: true, conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: edited, namespace: shop, uid: uid-edited, generation: 1}, spec: {size: 1}, status: {errors: 1, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: expiring, namespace: shop}, status: {notAfter: '2026-01-01T00:02:30Z', conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: owner, namespace: shop, uid: uid-owner}, spec: {parts: [absent], selector: {app: a}}, status: {errors: 0}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: permitted, namespace: shop}, spec: {permit: late}, status: {errors: 0}}
- {apiVersion: parts.example.org/v1, kind: Permit, metadata: {name: late}}
- {apiVersion: parts.example.org/v1, kind: Part, metadata: {name: left, namespace: shop, ownerReferences: [{kind: Widget, name: owner, uid: uid-owner}]}, status: {phase: Broken}}
- {apiVersion: parts.example.org/v1, kind: Part, metadata: {name: right, namespace: shop, ownerReferences: [{kind: Widget, name: owner, uid: uid-owner}]}, status: {phase: Broken}}
- {apiVersion: parts.example.org/v1, kind: Part, metadata: {name: labelled, namespace: shop, labels: {app: a}}, status: {phase: Starting}}
- {apiVersion: v1, kind: Event, metadata: {name: warning, namespace: shop}, type: Warning, reason: Slow, message: a part is late, lastTimestamp: '2026-01-01T00:00:00Z', involvedObject: {kind: Widget, name: owner, namespace: shop, uid: uid-owner}}
