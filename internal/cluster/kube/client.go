// Package kube reads objects from an API server, once or continuously. It
// knows nothing of health, and never writes.
package kube

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // kubectl accepts such kubeconfigs
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

const defaultRequestTimeout = 30 * time.Second

// Client is the way to one cluster.
type Client struct {
	// Namespace is from the flag, the context or the service account.
	Namespace string

	api      API
	throttle *throttle
}

// API is client-go's clients for one server.
type API struct {
	Discovery discovery.DiscoveryInterface
	// Root is for paths outside the APIs. It may be nil.
	Root    rest.Interface
	Objects dynamic.Interface
	// Metadata is sent only the metadata of what it lists and watches.
	Metadata dynamic.Interface
	// Timeout limits each request but a watch.
	Timeout time.Duration
}

// ClientFor reads through api.
func ClientFor(api API) *Client { return &Client{api: api, throttle: newThrottle()} }

// NewClient loads the configuration as kubectl does. It sends no request.
func NewClient(flags *genericclioptions.ConfigFlags) (*Client, error) {
	config, namespace, err := Config(flags)
	if err != nil {
		return nil, err
	}
	config.QPS = -1 // see throttle
	config.WarningHandler = rest.NoWarnings{}
	config.Timeout = cmp.Or(config.Timeout, defaultRequestTimeout)
	api := API{Timeout: config.Timeout}
	if api.Discovery, err = discovery.NewDiscoveryClientForConfig(config); err != nil {
		return nil, err
	}
	api.Root, config.Timeout = api.Discovery.RESTClient(), 0
	if api.Objects, err = newDynamic(config); err != nil {
		return nil, err
	}
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return metadataOnly{next} })
	if api.Metadata, err = newDynamic(config); err != nil {
		return nil, err
	}
	c := ClientFor(api)
	c.Namespace = namespace
	return c, nil
}

// metadataOnly asks for PartialObjectMetadata. Unlike client-go's metadata
// client, it does not accept whole objects in its place.
type metadataOnly struct{ next http.RoundTripper }

func (m metadataOnly) RoundTrip(r *http.Request) (*http.Response, error) {
	kind := "PartialObjectMetadataList"
	if r.URL.Query().Has("watch") {
		kind = "PartialObjectMetadata"
	}
	r = r.Clone(r.Context())
	r.Header.Set("Accept", "application/json;g=meta.k8s.io;v=v1;as="+kind)
	return m.next.RoundTrip(r)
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

// Config also gives the default namespace. It never guesses at a server.
func Config(flags *genericclioptions.ConfigFlags) (*rest.Config, string, error) {
	loader := flags.ToRawKubeConfigLoader()
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) || (err == nil && isGuess(config.Host, flags, loader)) {
		return nil, "", errors.New("no cluster is configured: pass --kubeconfig or set KUBECONFIG, and pass --context if the file has no current context")
	}
	if err != nil {
		return nil, "", err
	}
	namespace, _, err := loader.Namespace()
	if err != nil {
		return nil, "", err
	}
	if len(validation.IsDNS1123Label(namespace)) > 0 {
		return nil, "", fmt.Errorf("%q is not a valid name for a namespace", namespace)
	}
	return config, namespace, nil
}
