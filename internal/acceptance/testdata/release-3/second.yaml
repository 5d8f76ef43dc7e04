apiVersion: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: failing, namespace: shop, uid: uid-failing}, status: {errors: 2}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: held, namespace: shop, uid: uid-held}, spec: {needs: [absent]}, status: {conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: parts.example.org/v1, kind: Part, metadata: {name: right, namespace: shop}, status: {phase: Up}}
