package scan_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/cluster/kubetest"
	"github.com/celhealth/celhealth/internal/cluster/scan"
	"github.com/celhealth/celhealth/pkg/health"
)

func annotated(key, value string) string { return fmt.Sprintf(", annotations: {%s: %q}", key, value) }
func needs(names string) string          { return annotated("needs", names) }

// sketch gives trees as "object^elsewhere(below)[affects]".
func sketch(trees []scan.Tree) string {
	var all []string
	for _, tree := range trees {
		s := tree.Name
		for _, cause := range tree.Elsewhere {
			s += "^" + cause.Name
		}
		if len(tree.Below) > 0 {
			s += "(" + sketch(tree.Below) + ")"
		}
		if len(tree.Affects) > 0 {
			s += "[" + sketch(tree.Affects) + "]"
		}
		all = append(all, s)
	}
	return strings.Join(all, " ")
}

func TestFindingsStandUnderTheirRootCause(t *testing.T) {
	type list = []string
	config := annotated("config", "cfg")
	for _, tc := range []struct {
		name         string
		objects      list
		trees, roots string
		findings     int
	}{
		{"a dead host", list{
			widget("host", "Failed"), widget("a", "Busy"), pod("p"+ownedBy("Widget", "a")+needs("host"), "Busy"),
			widget("b", "Up"), pod("q"+ownedBy("Widget", "b")+needs("host"), "Busy"), widget("c", "Busy"),
		}, "host[a(p) b(q)] c", "a:host q:host c:c host:host", 2},
		{"the owner of what is stuck there", list{
			widget("host", "Failed"), widget("a", "Busy"), pod("new"+ownedBy("Widget", "a"), "Busy"),
			pod("old, deletionTimestamp: '"+lastWeek+"'"+ownedBy("Widget", "a")+needs("host"), "Up"),
		}, "host[a(new old)]", "a:new old:host host:host", 1},
		{"a missing object", list{widget("a"+config, "Busy"), widget("b"+config, "Busy")}, "cfg[a b]", "a:cfg b:cfg", 1},
		{"that only one needs", list{widget("a"+config, "Busy")}, "a(cfg)", "a:cfg", 1},
		{
			"where the paths meet", list{widget("issuer"+config, "Failed"), widget("a"+needs("issuer"), "Busy"), widget("b"+needs("issuer"), "Busy")},
			"issuer(cfg)[a b]", "a:cfg b:cfg issuer:cfg", 1,
		},
		{"a second cause", list{widget("x", "Failed"), widget("z", "Busy"), widget("a"+needs("z x"), "Busy")}, "x[a^z] z", "a:x x:x z:z", 2},
		{"what the cause owns", list{widget("host", "Failed"), widget("a"+ownedBy("Widget", "host")+needs("host"), "Busy")}, "host[a]", "host:host a:host", 1},
		{"a cycle", list{widget("a"+needs("b"), "Busy"), widget("b"+needs("a"), "Busy")}, "a^b b^a", "a:b b:a", 2},
	} {
		t.Run(tc.name, func(t *testing.T) {
			r := run(t, kubetest.New(t, tc.objects...))
			assert.Equal(t, tc.trees, sketch(r.Trees))
			var roots []string
			for _, item := range r.Items {
				roots = append(roots, item.Name+":"+r.RootCause(item).Name)
			}
			assert.Equal(t, tc.roots, strings.Join(roots, " "))
			assert.Regexp(t, fmt.Sprintf("^%d finding", tc.findings), r.Message)
		})
	}
}

func TestEveryUnhealthyObjectHasOneRow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var objects []string
		want, rows := map[string]int{}, map[string]int{}
		for i := range 7 {
			name, metadata := fmt.Sprint("w", i), ""
			for range random.IntN(3) {
				metadata += fmt.Sprint(" w", random.IntN(9))
			}
			for _, needed := range strings.Fields(metadata) {
				want[needed] = 1
			}
			if metadata = needs(metadata); random.IntN(3) == 0 {
				metadata += ownedBy("Widget", fmt.Sprint("w", random.IntN(7)))
			}
			// Each has a phase of its own, so that none is counted as like another.
			objects, want[name] = append(objects, widget(name+metadata, "Busy"+name)), 1
		}
		var count func([]scan.Tree)
		count = func(trees []scan.Tree) {
			for _, tree := range trees {
				if tree.Status != "" {
					rows[tree.Name]++
				}
				count(tree.Below)
				count(tree.Affects)
			}
		}
		count(run(t, kubetest.New(t, objects...)).Trees)
		require.Equal(t, want, rows, strings.Join(objects, "\n"))
	}
}

func TestAWarningIsSaidOnceAndChangesNoStatus(t *testing.T) {
	for _, words := range []string{"it restarts often.", strings.Repeat("long ", 100)} {
		leaks := ownedBy("Widget", "a") + annotated("warn", words)
		r := run(t, kubetest.New(t, widget("a"+annotated("warn", "its own"), "Up"), pod("pod-1"+leaks, "Up"), pod("pod-2"+leaks, "Up")))
		assert.Equal(t, health.Current, r.Status)
		assert.Empty(t, r.Items)
		assert.Regexp(t, "^0 findings .*; 2 warnings$", r.Message)
		require.Len(t, r.Warnings, 2)
		assert.Equal(t, "pod-1 1 a", fmt.Sprint(r.Warnings[0].Name, " ", r.Warnings[0].Similar, " ", r.Warnings[0].Owner.Name))
		assert.Equal(t, "its own", r.Warnings[1].Message)
	}
}

func TestShowingLess(t *testing.T) {
	type list = []string
	accepted, byA := annotated(ruleformat.IgnoreAnnotation, "true"), ownedBy("Widget", "a")
	failed, warned := widget("a", "Failed"), widget("w"+annotated("warn", "odd"), "Up")
	for _, tc := range []struct {
		name, ignore, refuse string
		failuresOnly         bool
		objects              list
		trees, count         string
		status               health.Status
	}{
		{name: "by pattern", ignore: "widget/shop/a*", objects: list{failed, widget("b", "Busy")}, trees: "b", count: "; 1 ignored", status: health.InProgress},
		{name: "by annotation, with what it owns", objects: list{widget("a"+accepted, "Failed"), pod("p"+byA, "Failed"), widget("b"+byA, "Failed")}, count: "; 2 ignored", status: health.Current},
		{name: "an annotation that is false", objects: list{widget("a"+annotated(ruleformat.IgnoreAnnotation, "false"), "Failed")}, trees: "a", status: health.Failed},
		{name: "by release", ignore: "HelmRelease/web", objects: list{widget("a"+fromFlux, "Failed")}, count: "; 1 ignored", status: health.Current},
		{name: "a warning", ignore: "Widget", objects: list{warned}, count: "; 1 ignored", status: health.Current},
		{name: "not what it affects", ignore: "Widget/a", objects: list{failed, widget("b"+needs("a"), "Busy")}, trees: "b(a)", count: "; 1 ignored", status: health.InProgress},
		{name: "another namespace", ignore: "*/other/*", objects: list{failed}, trees: "a", count: "; nothing matches --ignore */other/*", status: health.Failed},
		{name: "no failed read by a wildcard", ignore: "*", refuse: "discover apps", objects: list{failed}, trees: "apps", count: "; 1 ignored; could not read APIGroup/apps", status: health.Unknown},
		{name: "a failed read by its name", ignore: "APIGroup/apps", refuse: "discover apps", count: "; 1 ignored", status: health.Current},
		{name: "never all reads", ignore: "APIResources", refuse: "discover", count: "; could not read APIResources; nothing matches --ignore APIResources", status: health.Unknown},
		{name: "failures", failuresOnly: true, objects: list{failed, widget("b", "Busy"), warned}, trees: "a", count: "; 2 hidden as not failed", status: health.Failed},
		{name: "none is not healthy", failuresOnly: true, objects: list{widget("b", "Busy")}, count: "; 1 hidden as not failed", status: health.InProgress},
		{name: "a failure below what is hidden", failuresOnly: true, objects: list{widget("a"+needs("b"), "Busy"), widget("b"+byA, "Failed")}, trees: "a(b)", count: "; 1 hidden as not failed", status: health.Failed},
		{name: "a failed read", failuresOnly: true, refuse: "discover apps", trees: "apps", count: "; could not read APIGroup/apps", status: health.Unknown},
		{name: "a failed read of causes", failuresOnly: true, refuse: "list events", objects: list{widget("b", "Busy")}, trees: "b", status: health.InProgress},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c, opts := kubetest.New(t, tc.objects...), scan.Options{FailuresOnly: tc.failuresOnly}
			if tc.refuse != "" {
				c.Fail(errors.New("refused"), tc.refuse)
			}
			if tc.ignore != "" {
				pattern, err := scan.ParsePattern(tc.ignore)
				require.NoError(t, err)
				opts.Ignore = []scan.Pattern{pattern}
			}
			r := runWith(t, c, opts)
			_, count, _ := strings.Cut(r.Message, " kinds")
			assert.Equal(t, tc.trees, sketch(r.Trees))
			assert.Equal(t, tc.count, count)
			assert.Equal(t, tc.status, r.Status)
			assert.Empty(t, r.Warnings)
		})
	}
}

func TestBadPatternsAreRefused(t *testing.T) {
	for _, s := range []string{"", "Pod/", "a/b/c/d", "Pod/[a", "Pod/a,Job", "Pod a"} {
		_, err := scan.ParsePattern(s)
		assert.Error(t, err, s)
	}
}
