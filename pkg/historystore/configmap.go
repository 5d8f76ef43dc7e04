package historystore

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// A leader writes its name on the ConfigMap before it uses the History. Every
// write carries a resourceVersion, so an earlier leader's next one conflicts,
// and it then finds the other name.
const (
	writerAnnotation  = "celhealth/writer"
	electedAnnotation = "celhealth/elected"
	trimmedAnnotation = "celhealth/trimmed"
)

var (
	errSuperseded = errors.New("a later leader has taken the ConfigMap over")
	errUnreadable = errors.New("the ConfigMap is left as it is; delete it to start afresh")
)

// sync writes the History, after reading the ConfigMap if need be.
func (s *Store) sync(ctx context.Context) Status {
	cm := s.current
	s.current = nil
	if cm == nil {
		var err error
		if cm, err = s.read(ctx); err != nil {
			return Status{Err: err}
		}
	}

	changes := s.history.Stats().Changes
	data, status := encode(s.history)
	if status.Err != nil {
		return status
	}
	cm.BinaryData = map[string][]byte{dataKey: data}
	metav1.SetMetaDataAnnotation(&cm.ObjectMeta, writerAnnotation, s.writer)
	metav1.SetMetaDataAnnotation(&cm.ObjectMeta, electedAnnotation, s.elected.UTC().Format(time.RFC3339Nano))
	delete(cm.Annotations, trimmedAnnotation)
	if status.Trimmed {
		cm.Annotations[trimmedAnnotation] = fmt.Sprintf("only running timers are saved, and %d of those did not fit", status.Dropped)
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if cm.Namespace == "" { // it has not come from the cluster
		cm, status.Err = s.configMaps.Create(ctx, cm, metav1.CreateOptions{})
	} else {
		cm, status.Err = s.configMaps.Update(ctx, cm, metav1.UpdateOptions{})
	}
	if status.Err == nil {
		s.current, s.saved, s.claimed = cm, changes, true
	}
	return status
}

// read returns the ConfigMap if it may be written, and loads it if that is due.
func (s *Store) read(ctx context.Context) (*corev1.ConfigMap, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	cm, err := s.configMaps.Get(ctx, s.name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: s.name}}, nil
	case err != nil:
		return nil, err
	case s.supersededBy(cm):
		return nil, fmt.Errorf("%w: %s", errSuperseded, text.Line(cm.Annotations[writerAnnotation], 256))
	}
	// Once reconciles use the History, what it holds is newer than the ConfigMap,
	// which is then only checked.
	into := s.history
	if s.claimed || (s.released() && (s.loaded || s.history.Stats().Timers > 0)) {
		into = new(health.History)
	}
	if err := decode(cm, into); err != nil {
		return nil, fmt.Errorf("%s; %w", text.Message(err.Error()), errUnreadable)
	}
	s.loaded = true
	return cm, nil
}

func (s *Store) supersededBy(cm *corev1.ConfigMap) bool {
	if writer := cm.Annotations[writerAnnotation]; writer == "" || writer == s.writer {
		return false
	}
	// A leader that could not claim it in time yields to one elected since. A
	// time still to come is an earlier leader's fast clock.
	elected, _ := time.Parse(time.RFC3339Nano, cm.Annotations[electedAnnotation])
	return s.claimed || (elected.After(s.elected) && elected.Before(time.Now()))
}
