package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// packEntry is a pack in JSON and YAML output. "*" stands for every kind of a group.
type packEntry struct {
	Name  string        `json:"name"`
	Kinds []string      `json:"kinds"`
	Rules []health.Rule `json:"rules,omitempty"`
}

func newPacks() *cobra.Command {
	var output format
	cmd := &cobra.Command{
		Use:   "packs [NAME]",
		Short: "List the built-in rule packs, or show one",
		Long: `List the built-in rule packs, or show one as a rule file. A pack is named for its
API group. One part of a name, such as metal3 or fluxcd, stands for every pack that has it.`,
		Example: `  celhealth packs
  celhealth packs metal3.io > my-rules.yaml`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return packs.Names(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			names, plain, show := packs.Names(), listPacks, len(args) == 1
			if show {
				var err error
				if names, err = packs.Resolve(args[0]); err != nil {
					return err
				}
				plain = showPacks
			}
			entries, err := describePacks(names, show)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			return write(out, output, map[string][]packEntry{"packs": entries}, func() error { return plain(out, entries) })
		},
	}
	output.register(cmd, formatTable, formatJSON, formatYAML)
	return cmd
}

func describePacks(names []string, withRules bool) ([]packEntry, error) {
	entries := make([]packEntry, len(names))
	for i, name := range names {
		rules, err := packs.Load(name)
		if err != nil {
			return nil, err
		}
		entry := packEntry{Name: name}
		for _, r := range rules {
			entry.Kinds = append(entry.Kinds, cmp.Or(r.Kind, "*"))
		}
		slices.Sort(entry.Kinds)
		if entry.Kinds = slices.Compact(entry.Kinds); withRules {
			entry.Rules = rules
		}
		entries[i] = entry
	}
	return entries, nil
}

func listPacks(w io.Writer, entries []packEntry) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) // writes nothing until Flush
	_, _ = fmt.Fprintln(table, "PACK\tKINDS")
	for _, e := range entries {
		_, _ = fmt.Fprintf(table, "%s\t%s\n", e.Name, strings.Join(e.Kinds, ", "))
	}
	return table.Flush()
}

func showPacks(w io.Writer, entries []packEntry) error {
	sources := make([]string, len(entries))
	for i, e := range entries {
		var err error
		if sources[i], err = packs.YAML(e.Name); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, strings.Join(sources, "---\n"))
	return err
}
