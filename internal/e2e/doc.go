// Package e2e tests celhealth against a real kube-apiserver, Flux's waiter and
// Helm 4. Run it with hack/e2e.sh.
//
// It is a module of its own, so that these dependencies and their versions are
// not forced on those who import celhealth.
package e2e
