package live

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/rest"
)

// target is a type as the user typed it, and the names asked of it, if any.
type target struct {
	typeName string
	names    []string
}

// parseArgs reads kubectl's forms: TYPE[,TYPE] [NAME...] and TYPE/NAME...
// resource.Builder cannot: it hides its parse, and refuses a type that does not exist yet.
func parseArgs(args []string) ([]target, error) {
	withSlash := func(arg string) bool { return strings.Contains(arg, "/") }
	var targets []target
	if slices.ContainsFunc(args, withSlash) {
		for _, arg := range args {
			typeName, name, _ := strings.Cut(arg, "/")
			if name == "" || withSlash(name) || strings.Contains(typeName, ",") {
				return nil, fmt.Errorf("%q is not TYPE/NAME: write TYPE/NAME..., or TYPE[,TYPE] [NAME...], or -f for a file", arg)
			}
			targets = append(targets, target{typeName, []string{name}})
		}
	} else {
		for _, typeName := range resource.SplitResourceArgument(args[0]) {
			targets = append(targets, target{typeName, args[1:]})
		}
	}
	for _, t := range targets {
		if err := t.check(); err != nil {
			return nil, err
		}
	}
	return targets, nil
}

// check refuses what could never exist, since a wait would sit out its timeout for it.
func (t target) check() error {
	isFile := slices.Contains([]string{".yaml", ".yml", ".json"}, path.Ext(t.typeName))
	if isFile || len(validation.IsDNS1123Subdomain(strings.ToLower(strings.TrimSuffix(t.typeName, ".")))) > 0 {
		return fmt.Errorf("%q is not a resource type; to read a file, write -f FILE", t.typeName)
	}
	for _, name := range t.names {
		if name == "" || strings.Contains(name, ",") || len(rest.IsValidPathSegmentName(name)) > 0 {
			return fmt.Errorf("%q is not a valid name; separate names with spaces", name)
		}
	}
	return nil
}

// namesOrAll has the empty name for the whole type.
func (t target) namesOrAll() []string {
	if len(t.names) == 0 {
		return []string{""}
	}
	return t.names
}
