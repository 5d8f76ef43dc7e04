// Package packs holds celhealth's built-in rules, one pack for each API group.
//
// Pass them as health.Options.Defaults, where each rule is compiled only when
// an object needs it, or as DefaultsFor, where each pack is parsed only then.
// The rules returned here are shared: do not modify them.
package packs

import (
	"embed"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

//go:embed */rules.yaml
var files embed.FS

type pack struct {
	name  string
	rules func() []health.Rule
}

// The embedded files cannot change after this package's tests have read them,
// so a failure to read one is a broken build and panics.
var index = sync.OnceValue(func() []pack {
	folders, err := files.ReadDir(".")
	if err != nil {
		panic(err)
	}
	all := make([]pack, len(folders))
	for i, folder := range folders {
		name := folder.Name()
		all[i] = pack{name, sync.OnceValue(func() []health.Rule { return parse(name) })}
	}
	return all
})

func parse(name string) []health.Rule {
	source, err := read(name)
	if err != nil {
		panic(err)
	}
	rules, err := health.ParseRules("pack "+name, source)
	if err != nil {
		panic(err)
	}
	for i := range rules {
		rules[i].Source.Pack = name
	}
	rules[len(rules)-1].Source.Guess = name == "generic"
	return rules
}

func read(name string) ([]byte, error) { return files.ReadFile(path.Join(name, "rules.yaml")) }

// Names returns the names of the packs, sorted.
func Names() []string {
	var names []string
	for _, p := range index() {
		names = append(names, p.name)
	}
	return names
}

// YAML returns a pack as a rule file, with its comments. name is one of [Names].
func YAML(name string) (string, error) {
	data, err := read(name)
	if err != nil {
		return "", unknownPack(name)
	}
	return string(data), nil
}

// Resolve returns the packs that a name stands for: the pack of that name, or
// else every pack with it as one part of its name. So "metal3" and "fluxcd" work.
func Resolve(name string) ([]string, error) {
	names := Names()
	if slices.Contains(names, name) {
		return []string{name}, nil
	}
	names = slices.DeleteFunc(names, func(n string) bool { return !strings.Contains("."+n+".", "."+name+".") })
	if len(names) == 0 {
		return nil, unknownPack(name)
	}
	return names, nil
}

func unknownPack(name string) error {
	similar := slices.DeleteFunc(Names(), func(n string) bool { return name == "" || !strings.Contains(n, strings.ToLower(name)) })
	if len(similar) > 0 {
		return fmt.Errorf("there is no pack named %q; did you mean %s?", name, strings.Join(similar[:min(len(similar), 5)], " or "))
	}
	return fmt.Errorf("there is no pack named %q", name)
}

// Load returns the rules of the named packs. Names are read as by [Resolve].
func Load(names ...string) ([]health.Rule, error) {
	var wanted []string
	for _, name := range names {
		resolved, err := Resolve(name)
		if err != nil {
			return nil, err
		}
		wanted = append(wanted, resolved...)
	}
	var rules []health.Rule
	for _, p := range index() {
		if slices.Contains(wanted, p.name) {
			rules = append(rules, p.rules()...)
		}
	}
	return rules, nil
}

// All returns the rules of every pack.
func All() []health.Rule { return all() }

// Defaults returns the rules meant for a host such as Flux or Helm: every pack
// but those for Kubernetes' own kinds. A host that has a rule for a kind stops
// using its own logic for it, so name those packs to [Load] if you want them.
func Defaults() []health.Rule { return defaults() }

var (
	all = sync.OnceValue(func() []health.Rule {
		// Parsing is much of a short run of the command, so use every core.
		parsed := make([][]health.Rule, len(index()))
		var wg sync.WaitGroup
		for i, p := range index() {
			wg.Go(func() { parsed[i] = p.rules() })
		}
		wg.Wait()
		return slices.Clip(slices.Concat(parsed...))
	})
	defaults = sync.OnceValue(func() []health.Rule {
		return slices.Clip(slices.DeleteFunc(slices.Clone(all()), isBuiltIn))
	})
)

// isBuiltIn is also true of the catch-all, which a host has to ask for too.
func isBuiltIn(r health.Rule) bool {
	selector := ruleformat.SelectorOf(r.APIVersion, r.Kind)
	return selector.IsCatchAll() || ruleformat.IsBuiltInGroup(selector.Group)
}
