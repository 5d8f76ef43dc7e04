healthy='.status.conditions[?(@.type=="celhealth/Healthy")]'
kubectl get bundledeployments -A -o custom-columns="NAMESPACE:.metadata.namespace,NAME:.metadata.name,READY:.status.ready,HEALTHY:$healthy.status,WHY:$healthy.message"
