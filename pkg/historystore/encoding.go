package historystore

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	corev1 "k8s.io/api/core/v1"

	"github.com/celhealth/celhealth/pkg/health"
)

const (
	dataKey = "history.json.gz"
	// maxStored is just under what the API server allows a ConfigMap.
	maxStored = 1000 << 10
	// maxJSON is more than any History that fits needs.
	maxJSON = 64 << 20
)

// encode returns as much of history as fits in a ConfigMap.
func encode(history *health.History) ([]byte, Status) {
	var status Status
	data, err := history.MarshalJSON()
	for err == nil {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, err = w.Write(data)
		if err = errors.Join(err, w.Close()); err != nil {
			break
		}
		if packed.Len() <= maxStored {
			return packed.Bytes(), status
		}
		status.Trimmed = true
		data, status.Dropped, err = history.MarshalWithin(int(0.95 * float64(len(data)) * maxStored / float64(packed.Len())))
	}
	return nil, Status{Err: err}
}

// decode leaves history as it was if the ConfigMap is empty or cannot be read.
func decode(cm *corev1.ConfigMap, history *health.History) error {
	packed, found := cm.BinaryData[dataKey]
	switch keys := len(cm.Data) + len(cm.BinaryData); {
	case keys == 0:
		return nil
	case keys > 1 || !found:
		return fmt.Errorf("it has other keys than %s, so it is from a newer celhealth or is not a history", dataKey)
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return fmt.Errorf("the history is corrupt: %w", err)
	}
	data, err := io.ReadAll(io.LimitReader(r, maxJSON))
	if err != nil {
		return fmt.Errorf("the history is corrupt: %w", err)
	}
	return history.UnmarshalJSON(data)
}
