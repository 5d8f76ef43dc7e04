package rollout

import (
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/fluxcd/pkg/runtime/features"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/health"
)

// gates are those of the Flux controller that this runs in, if it is one.
func gates() release.Gates {
	found := release.Gates{}
	for _, name := range []string{release.UseHelm3Defaults, release.DefaultToRetryOnFailure} {
		found[name], _ = features.Enabled(name)
	}
	return found
}

// tell gives an Event once for each generation of the release and each news, and again when it has expired.
func (r *Reporter) tell(s subject, news, eventType, reason, message string) {
	if s.owner = r.owner; r.ledger.note(s, entry{news: fmt.Sprint(r.generation, " ", news)}) {
		r.log.Info(message, "event", reason, "mode", r.Mode)
		r.events.record(&r.owner, eventType, reason, message)
	}
}

// warnBeforehand says what is known of the release's next wait, while an edit can still change it.
func (r *Reporter) warnBeforehand() {
	if r.Release == nil || r.Mode == mode.Off {
		return
	}
	if why := r.Release.NoWait; why.IsLegacy() {
		r.tell(subject{topic: eventNotChecked}, "", corev1.EventTypeWarning, eventNotChecked,
			fmt.Sprintf("no health rule runs for this release, since %s: set spec.waitStrategy.name to poller", why))
	}
	r.risks, r.evaluator = map[schema.GroupKind]bool{}, sync.OnceValues(func() (*health.Evaluator, error) {
		own, err := r.Release.Rules()
		if err != nil {
			return nil, err
		}
		return r.Layers.Evaluator(own)
	})
	for _, ref := range r.Release.Inventory {
		r.warnOfRisk(ref.GroupVersionKind().GroupKind())
	}
}

// warnOfRisk says so if a fault in an object of the kind could outlast the timeout, and cost the release.
func (r *Reporter) warnOfRisk(kind schema.GroupKind) {
	r.mu.Lock()
	isNew := r.risks != nil && !r.risks[kind]
	if isNew {
		r.risks[kind] = true
	}
	r.mu.Unlock()
	if !isNew {
		return
	}
	if harm, _ := r.Release.Risk(nil); harm == "" {
		return
	}
	evaluator, err := r.evaluator()
	if err != nil {
		return // the reader reports it
	}
	windows := window.Longest(evaluator.RulesFor(kind))
	if harm, remedies := r.Release.Risk(windows); harm != "" && len(windows) > 0 {
		r.tell(subject{object: identity.ID{GroupKind: kind}, topic: eventTimeoutRemediates}, "", corev1.EventTypeWarning, eventTimeoutRemediates, fmt.Sprintf(
			"a passing fault of a %s may take %s, and when enforced %s; while no wait is running, %s", text.Message(kind.Kind), windows.Total(), harm, remedies))
	}
}

// afterTimeout ends the Event for a window that outlasts a running wait.
func (r *Reporter) afterTimeout(reason string) string {
	if reason != eventTimeoutTooShort {
		return ""
	}
	advice := "; an edit cannot lengthen this wait, and may end it at once"
	if remediation := r.remediation(); remediation != "" {
		advice += "; if it times out the release is " + remediation + ", which the strategy RetryOnFailure would prevent another time"
	}
	return advice
}

func (r *Reporter) remediation() string {
	if r.Release == nil {
		return ""
	}
	return string(r.Release.NextWait().OnFailure)
}

// Forecast reports what enforcing would have made of a wait in shadow.
func (r *Reporter) Forecast(f waits.Forecast) {
	r.metrics.forecasts.WithLabelValues(string(f.Host), string(f.Enforced), strconv.FormatBool(f.IsWorse())).Inc()
	eventType, news := corev1.EventTypeNormal, ""
	if f.IsWorse() {
		eventType = corev1.EventTypeWarning
	}
	// A Kustomization waits at every interval, and that both pass is no news.
	if f.Host != waits.Passed || f.Enforced != waits.Passed {
		news = time.Now().String()
	}
	r.tell(subject{topic: eventShadowOutcome}, news, eventType, eventShadowOutcome, f.Describe(r.remediation()))
}
