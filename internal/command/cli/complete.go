package cli

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/helmrecord"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/packs"
)

// completionTimeout keeps a cluster that does not answer from holding up the shell.
const completionTimeout = 5 * time.Second

// offer completes the last item of typed, a list separated by any of separators.
func offer(words []string, typed, separators string, taken ...string) ([]string, cobra.ShellCompDirective) {
	head := typed[:strings.LastIndexAny(typed, separators)+1]
	taken = append(strings.Split(head, ","), taken...)
	var offered []string
	for _, word := range words {
		if strings.HasPrefix(head+word, typed) && !slices.Contains(taken, word) && !slices.Contains(taken, head+word) {
			offered = append(offered, text.Message(head+word))
		}
	}
	slices.Sort(offered)
	return slices.Compact(offered), cobra.ShellCompDirectiveNoFileComp
}

func completePacks(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	words := append(packs.Names(), "defaults")
	if !strings.Contains(typed, ",") {
		words = append(words, "all", "none")
	}
	return offer(words, typed, ",")
}

func (f *connectionFlags) completeContexts(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	config, _ := f.config.ToRawKubeConfigLoader().RawConfig() // without one there is nothing to offer
	return offer(slices.Collect(maps.Keys(config.Contexts)), typed, "")
}

func (f *connectionFlags) completeNamespaces(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	*f.config.Namespace = "" // it is half typed
	return offer(f.names(cmd, "namespaces", "", (*unstructured.Unstructured).GetName), typed, "")
}

// completeObjects follows kubectl's forms: TYPE[,TYPE] [NAME...] and TYPE/NAME...
func (f *connectionFlags) completeObjects(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if typeName, _, hasSlash := strings.Cut(typed, "/"); hasSlash {
		return offer(f.names(cmd, typeName, "", (*unstructured.Unstructured).GetName), typed, "/", args...)
	}
	if len(args) > 0 && !strings.Contains(args[0], "/") {
		return offer(f.names(cmd, args[0], "", (*unstructured.Unstructured).GetName), typed, "", args[1:]...)
	}
	types := f.ask(cmd, func(_ *kube.Client, reader *kube.Reader) (names []string) {
		resources, _, _ := reader.Resources()
		for _, r := range resources {
			names = append(append(names, r.Name()), r.Categories...)
		}
		return names
	})
	if len(args) == 0 {
		return offer(types, typed, ",")
	}
	for i := range types {
		types[i] += "/"
	}
	offered, directive := offer(types, typed, "")
	return offered, directive | cobra.ShellCompDirectiveNoSpace
}

func (f *connectionFlags) completeReleases(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return offer(f.names(cmd, "secrets,configmaps", "owner=helm", func(record *unstructured.Unstructured) string {
		release, _, _ := helmrecord.Identify(record)
		return release
	}), typed, "")
}

// names reads only metadata. typeNames are separated by commas.
func (f *connectionFlags) names(cmd *cobra.Command, typeNames, selector string, nameOf func(*unstructured.Unstructured) string) []string {
	return f.ask(cmd, func(client *kube.Client, reader *kube.Reader) (names []string) {
		var queries []kube.Query
		for typeName := range strings.SplitSeq(typeNames, ",") {
			types, _ := reader.TypesNamed(typeName)
			for _, t := range types {
				queries = append(queries, kube.Query{Type: t, Namespace: client.Namespace, Selector: selector, MetadataOnly: true})
			}
		}
		for _, listing := range reader.Read(queries...) {
			for _, obj := range listing.Objects {
				names = append(names, nameOf(obj))
			}
		}
		return names
	})
}

// ask gives what the cluster says in time. A completion has nowhere to show an error.
func (f *connectionFlags) ask(cmd *cobra.Command, read func(*kube.Client, *kube.Reader) []string) []string {
	client, err := kube.NewClient(f.config)
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
	defer cancel()
	return read(client, client.Snapshot(ctx))
}
