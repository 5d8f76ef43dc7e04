// Package kube reads objects from an API server, once or continuously. It
// knows nothing of health, and never writes.
package kube

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // kubectl accepts such kubeconfigs
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

const (
	defaultRequestTimeout = 30 * time.Second
	// The burst covers a large release's kinds; the rate bounds polling.
	requestsPerSecond, requestBurst = 50, 300
)

// Client is the way to one cluster.
type Client struct {
	// Namespace is from the flag, the context or the service account.
	Namespace string

	discovery discovery.DiscoveryInterface
	requests  dynamic.Interface
	watches   dynamic.Interface // has no request timeout
}

// NewClient loads the configuration as kubectl does. It sends no request.
func NewClient(flags *genericclioptions.ConfigFlags) (*Client, error) {
	loader := flags.ToRawKubeConfigLoader()
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) || (err == nil && isGuess(config.Host, flags, loader)) {
		return nil, errors.New("no cluster is configured: pass --kubeconfig or set KUBECONFIG, and pass --context if the file has no current context")
	}
	if err != nil {
		return nil, err
	}
	c := &Client{}
	if c.Namespace, _, err = loader.Namespace(); err != nil {
		return nil, err
	}
	if len(validation.IsDNS1123Label(c.Namespace)) > 0 {
		return nil, fmt.Errorf("%q is not a valid name for a namespace", c.Namespace)
	}
	config.QPS, config.Burst = requestsPerSecond, requestBurst
	config.WarningHandler = rest.NoWarnings{}
	config.Timeout = cmp.Or(config.Timeout, defaultRequestTimeout)
	if c.discovery, err = discovery.NewDiscoveryClientForConfig(config); err != nil {
		return nil, err
	}
	if c.requests, err = dynamic.NewForConfig(config); err != nil {
		return nil, err
	}
	config.Timeout = 0
	if c.watches, err = dynamic.NewForConfig(config); err != nil {
		return nil, err
	}
	return c, nil
}

// isGuess reports whether host is the localhost:8080 that client-go makes up
// when nothing names a server.
func isGuess(host string, flags *genericclioptions.ConfigFlags, loader clientcmd.ClientConfig) bool {
	if host != clientcmd.ClusterDefaults.Server || *flags.APIServer != "" {
		return false
	}
	raw, err := loader.RawConfig()
	if err != nil {
		return true
	}
	name := *flags.ClusterName
	if context := raw.Contexts[cmp.Or(*flags.Context, raw.CurrentContext)]; context != nil {
		name = cmp.Or(name, context.Cluster)
	}
	return raw.Clusters[name] == nil || raw.Clusters[name].Server == ""
}

// ErrUnreachable is wrapped by the error of a request that got no answer.
var ErrUnreachable = errors.New("cannot reach the API server")

var errNoAnswer = fmt.Errorf("%w: it has not answered", ErrUnreachable)

// describe drops the URL from a transport error, so that one outage reads the
// same for every object.
func describe(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("%w: %w", ErrUnreachable, failed.Err)
	}
	return err
}
