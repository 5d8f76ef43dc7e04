package report

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/cluster/scan"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func scanAt(t *testing.T, width int) string {
	t.Helper()
	failed := func(kind, namespace, name, message string) *bundle.Item {
		return &bundle.Item{Ref: bundle.Ref{Kind: kind, Namespace: namespace, Name: name}, Result: health.Result{Status: health.Failed, Reason: "Matched", Message: message}}
	}
	var out strings.Builder
	require.NoError(t, writeScan(&out, width, scan.Report{
		Verdict: bundle.Verdict{Status: health.Failed, Message: "1 finding among 9 objects of 4 kinds; 1 warning"},
		Trees: []scan.Tree{{Item: failed("Node", "", "n2", "the kubelet has stopped posting its status, and nothing answers"), Affects: []scan.Tree{{
			Item: failed("Job", "shop", "a", "no Pod is ready"), Elsewhere: []*bundle.Item{failed("Secret", "shop", "s", "")},
			Below: []scan.Tree{{Item: failed("Pod", "shop", "a-1", "registry.example/a-very-long-path/to/an/image:2.0")}},
		}}}},
		Warnings: []scan.Warning{{Ref: bundle.Ref{Kind: "Pod", Namespace: "shop", Name: "b"}, Similar: 2, Message: "restarts often"}},
	}))
	return out.String()
}

func TestScanTable(t *testing.T) {
	for width, want := range map[int]string{0: `
OBJECT                 STATUS  REASON   MESSAGE
Node/n2                Failed  Matched  the kubelet has stopped posting its status, and nothing answers
└─ affects Job/shop/a  Failed  Matched  no Pod is ready; see Secret/shop/s
   └─ Pod/a-1          Failed  Matched  registry.example/a-very-long-path/to/an/image:2.0

OBJECT                 WARNING
Pod/shop/b and 2 more  restarts often

Failed: 1 finding among 9 objects of 4 kinds; 1 warning
`, 90: `
OBJECT                 STATUS  REASON   MESSAGE
Node/n2                Failed  Matched  the kubelet has stopped posting its status, and
│                                       nothing answers
└─ affects Job/shop/a  Failed  Matched  no Pod is ready; see Secret/shop/s
   └─ Pod/a-1          Failed  Matched  registry.example/a-very-long-path/to/an/image:2.0

OBJECT                 WARNING
Pod/shop/b and 2 more  restarts often

Failed: 1 finding among 9 objects of 4 kinds; 1 warning
`} {
		assert.Equal(t, want[1:], scanAt(t, width))
	}
}

func TestScanFitsATerminalAndLosesNothing(t *testing.T) {
	letters := strings.NewReplacer(" ", "", "\n", "", "│", "", "MESSAGE", "")
	whole := letters.Replace(scanAt(t, 0))
	for width := 24; width < 120; width++ {
		table := scanAt(t, width)
		for line := range strings.SplitSeq(table, "\n") {
			require.LessOrEqual(t, utf8.RuneCountInString(line), width, table)
		}
		require.Equal(t, whole, letters.Replace(table), table)
	}
}
