package packs_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/pkg/health"
)

const day = 24 * time.Hour

var checks = []struct {
	name, fault string
	run         func(*auditee) []string
}{
	{"lasts", "still InProgress a day later", (*auditee).lasts},
	{"undated", "grace.since gives no time where failed holds", (*auditee).undated},
	{"edit", "the verdict outlives an edit, though the status shows what was last seen", (*auditee).edit},
	{"serving", "it runs Pods, and no test shows that it is not Current while they do not serve", (*auditee).serving},
	{"old-error", "failed holds together with current", (*auditee).oldError},
}

func (a *auditee) lasts() (found []string) {
	judge := a.judge(a.pack)
	for _, f := range a.fixtures {
		history := new(health.History)
		judge(history, f.object, f.at)
		if r := judge(history, f.object, f.at.Add(day)); r.Status == health.InProgress && r.Reason != health.ReasonSuspended {
			found = append(found, f.place+": "+r.Message)
		}
	}
	return found
}

// A failure with no date has no window unless there is a History.
func (a *auditee) undated() (found []string) {
	if grace := a.rules[0].Grace; grace == nil || grace.Since == "" {
		return nil
	}
	judge := a.judge(a.pack)
	seen := map[string]bool{}
	for _, f := range slices.Concat(a.fixtures, a.mixtures()) {
		r := judge(nil, withConditionTimes(f.object, f.at), f.at.Add(day))
		if r.Reason == health.ReasonNoWindow && a.decided(r) && !seen[r.Message] {
			seen[r.Message], found = true, append(found, f.place+": "+r.Message)
		}
	}
	return found
}

// An edit may break what was Current, or be the rollback that mends what was Failed.
func (a *auditee) edit() (found []string) {
	judge := a.judge(a.pack)
	for _, f := range a.fixtures {
		before := judge(new(health.History), f.object, f.at)
		if before.Reason != health.ReasonMatched || before.Status == health.InProgress {
			continue
		}
		for _, e := range visibleEdits(f.object) {
			if judge(new(health.History), e.object, f.at).Status == before.Status && (before.Status == health.Current || e.ofGeneration) {
				found = append(found, fmt.Sprintf("%s: stays %s, with %s", f.place, before.Status, e.evidence))
			}
		}
	}
	return found
}

var (
	workloadKinds = []string{"Pod", "Deployment", "StatefulSet", "DaemonSet"}
	podCount      = regexp.MustCompile(`"\w*([rR]eplicas|[iI]nstances|[pP]ods|[nN]odeCount|availableNodes)":`)
)

func (a *auditee) serving() (found []string) {
	isWorkload := func(c health.Cause) bool { return slices.Contains(workloadKinds, c.Kind) }
	runs := slices.ContainsFunc(a.rules, func(r health.Rule) bool { return slices.ContainsFunc(r.Causes, isWorkload) }) ||
		slices.ContainsFunc(a.fixtures, func(f fixture) bool { return podCount.MatchString(jsonOf(a.t, f.object)) })
	for _, state := range []string{"first status", "every Pod down"} {
		if runs && !slices.ContainsFunc(a.tests, func(t ruletest.Test) bool { return strings.Contains(t.Name, state) && endsUnhealthy(t) }) {
			found = append(found, fmt.Sprintf("no test with %q in its name ends with a status that is not Current", state))
		}
	}
	return found
}

func endsUnhealthy(t ruletest.Test) bool {
	if len(t.Steps) == 0 {
		return false
	}
	last := t.Steps[len(t.Steps)-1]
	return len(statusOf(last.Object)) > 0 && last.Expect.Status != health.Current
}

// Where both hold, the error may be one that the operator never clears, or that only advises.
func (a *auditee) oldError() (found []string) {
	bare, trusting := slices.Clone(a.pack), slices.Clone(a.pack)
	for i := range bare {
		if bare[i].Current != "" {
			bare[i].Grace, bare[i].Deadline, bare[i].Expires = nil, nil, ""
			trusting[i] = bare[i]
			trusting[i].Failed = "false"
		}
	}
	judge, trust := a.judge(bare), a.judge(trusting)
	is := func(judge judgeFunc, f fixture, status health.Status) bool {
		r := judge(nil, f.object, f.at)
		return r.Status == status && r.Reason == health.ReasonMatched && a.decided(r)
	}
	suspects := slices.Clone(a.fixtures)
	for failing, healthy := range a.recoveries(
		func(f fixture) bool { return is(judge, f, health.Failed) }, func(f fixture) bool { return is(judge, f, health.Current) }) {
		suspects = append(suspects, withLeftovers(a.fixtures[healthy], a.fixtures[failing]))
	}
	for _, f := range suspects {
		if is(judge, f, health.Failed) && is(trust, f, health.Current) {
			found = append(found, f.place+": "+judge(nil, f.object, f.at).Message)
		}
	}
	slices.Sort(found)
	return found
}

// recoveries pairs each failing fixture with the nearest healthy one of its kind, by index.
func (a *auditee) recoveries(failing, healthy func(fixture) bool) map[int]int {
	pairs := map[int]int{}
	for i, f := range a.fixtures {
		if f.recorded || !failing(f) {
			continue
		}
		for step := range a.fixtures {
			j := (i + step) % len(a.fixtures)
			if g := a.fixtures[j]; !g.recorded && g.object["kind"] == f.object["kind"] && healthy(g) {
				pairs[i] = j
				break
			}
		}
	}
	return pairs
}
