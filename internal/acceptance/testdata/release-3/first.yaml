# Followed by second.yaml, these start each kind of timer, and have each new kind of cause.
apiVersion: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: failing, namespace: shop, uid: uid-failing}, status: {errors: 1}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: held, namespace: shop, uid: uid-held}, spec: {needs: [absent]}, status: &ready {conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: warned, namespace: shop}, spec: {wants: [left]}, status: {<<: *ready, notAfter: '2025-01-01T00:00:00Z'}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: paused, namespace: shop}, spec: {paused: true}, status: *ready}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: permitted, namespace: shop}, spec: {permit: late}, status: {<<: *ready, errors: 1}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: owner, namespace: shop, uid: uid-owner}, status: {errors: 0}}
- {apiVersion: parts.example.org/v1, kind: Permit, metadata: {name: late}}
- {apiVersion: parts.example.org/v1, kind: Part, metadata: {name: left, namespace: shop, ownerReferences: [{kind: Widget, name: owner, uid: uid-owner}]}, status: {phase: Broken}}
- {apiVersion: parts.example.org/v1, kind: Part, metadata: {name: right, namespace: shop, ownerReferences: [{kind: Widget, name: owner, uid: uid-owner}]}, status: {phase: Up}}
