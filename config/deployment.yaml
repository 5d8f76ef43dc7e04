apiVersion: apps/v1
kind: Deployment
metadata:
  name: celhealth-monitor
spec:
  selector:
    matchLabels: {app: celhealth-monitor}
  template:
    metadata:
      labels: {app: celhealth-monitor}
      annotations: {prometheus.io/scrape: 'true', prometheus.io/port: '8080'}
    spec:
      serviceAccountName: celhealth-monitor
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: monitor
        image: celhealth
        # If Flux has --default-service-account, add the same here.
        args:
        - monitor
        - --enable-leader-election
        - --events-addr=http://notification-controller.$(RUNTIME_NAMESPACE).svc.cluster.local./
        env:
        - name: RUNTIME_NAMESPACE
          valueFrom:
            fieldRef: {fieldPath: metadata.namespace}
        ports:
        - {name: http-prom, containerPort: 8080}
        - {name: healthz, containerPort: 9440}
        livenessProbe:
          httpGet: {path: /healthz, port: healthz}
        readinessProbe:
          httpGet: {path: /readyz, port: healthz}
        resources:
          requests: {cpu: 50m, memory: 128Mi}
          limits: {memory: 1Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
