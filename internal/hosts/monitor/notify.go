package monitor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/model/release"
)

// notifier posts Events to notification-controller in order, apart from the workers.
// Flux's own recorder is not used, as its Go API differs between the releases
// that a fork may build with.
type notifier struct {
	address string
	client  *retryablehttp.Client
	queue   chan notice
}

// notice is what notification-controller takes.
type notice struct {
	InvolvedObject      corev1.ObjectReference `json:"involvedObject"`
	Severity            string                 `json:"severity"`
	Timestamp           metav1.Time            `json:"timestamp"`
	Message             string                 `json:"message"`
	Reason              string                 `json:"reason"`
	Metadata            map[string]string      `json:"metadata,omitempty"`
	ReportingController string                 `json:"reportingController"`
}

func newNotifier(address string) (*notifier, error) {
	if u, err := url.Parse(address); address != "" && (err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https")) {
		return nil, fmt.Errorf("the events address %q is not an http or https URL", address)
	}
	const maxWaiting = 4096
	client := retryablehttp.NewClient()
	client.Logger, client.HTTPClient.Timeout = nil, 5*time.Second
	client.CheckRetry = func(ctx context.Context, resp *http.Response, err error) (bool, error) {
		if resp != nil && resp.StatusCode == http.StatusTooManyRequests {
			return false, nil // its answer to an Event that it has had of late
		}
		return retryablehttp.DefaultRetryPolicy(ctx, resp, err)
	}
	return &notifier{address, client, make(chan notice, maxWaiting)}, nil
}

// send never blocks. since is when the condition's status last changed.
func (n *notifier) send(ctx context.Context, rel *release.Release, since time.Time, eventType, reason, message string) {
	if n.address == "" {
		return
	}
	e := notice{
		InvolvedObject: corev1.ObjectReference{APIVersion: rel.APIVersion, Kind: rel.Kind, Namespace: rel.Namespace, Name: rel.Name, UID: rel.Object.GetUID()},
		Severity:       "info", Timestamp: metav1.Now(), Message: message, Reason: reason, Metadata: map[string]string{}, ReportingController: Name,
	}
	if eventType == corev1.EventTypeWarning {
		e.Severity = "error"
	}
	maps.Copy(e.Metadata, rel.Object.GetAnnotations())
	maps.DeleteFunc(e.Metadata, func(key, _ string) bool { return !strings.HasPrefix(key, "event.toolkit.fluxcd.io/") })
	// notification-controller drops an Event whose message and token it has had in the
	// last five minutes. That is right within one failure, and wrong for the next.
	e.Metadata[rel.Object.GroupVersionKind().Group+"/token"] = since.UTC().Format(time.RFC3339)
	select {
	case n.queue <- e:
	default:
		log.FromContext(ctx).Error(errors.New("too many are waiting"), notSent)
	}
}

const notSent = "an Event was not sent to notification-controller"

func (n *notifier) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case e := <-n.queue:
			if err := n.post(ctx, e); err != nil && ctx.Err() == nil {
				log.FromContext(ctx).Error(err, notSent, "namespace", e.InvolvedObject.Namespace, "name", e.InvolvedObject.Name)
			}
		}
	}
}

func (n *notifier) post(ctx context.Context, e notice) error {
	body, err := json.Marshal(e)
	if err != nil {
		return err
	}
	req, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, n.address, body)
	if err != nil {
		return err
	}
	req.Header.Set("Content-Type", "application/json")
	resp, err := n.client.Do(req)
	if err != nil {
		return err
	}
	if resp.StatusCode >= http.StatusBadRequest && resp.StatusCode != http.StatusTooManyRequests {
		err = errors.New("it answered " + resp.Status)
	}
	return errors.Join(err, resp.Body.Close())
}
