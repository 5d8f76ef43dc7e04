package helm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// The limits on one record. Kubernetes stores at most 1 MiB of it, compressed.
const (
	// maxSize bounds the record once decompressed, and again its objects once
	// their YAML aliases are expanded.
	maxSize = 32 << 20
	// maxObjects bounds the objects and hooks.
	maxObjects = 20_000
)

var (
	errTooLarge = fmt.Errorf("it expands past the limit of %d MiB", maxSize>>20)
	errTooMany  = fmt.Errorf("it has more than the limit of %d objects and hooks", maxObjects)
)

// payload is the part of Helm's JSON that a verdict needs. It leaves out the
// values, and the description too: Helm's errors there can quote a Secret.
type payload struct {
	Info struct {
		LastDeployed timestamp `json:"last_deployed"`
	} `json:"info"`
	Manifest  string      `json:"manifest"`
	Hooks     storedHooks `json:"hooks"`
	Name      string      `json:"name"`
	Namespace string      `json:"namespace"`
}

type storedHook struct {
	Manifest string `json:"manifest"`
	LastRun  struct {
		StartedAt timestamp `json:"started_at"`
		Phase     string    `json:"phase"`
	} `json:"last_run"`
}

// storedHooks counts as it decodes, since "{}," grows thirtyfold in memory.
type storedHooks []storedHook

func (h *storedHooks) UnmarshalJSON(data []byte) error {
	items := json.NewDecoder(bytes.NewReader(data))
	if open, err := items.Token(); err != nil || open == nil {
		return err
	} else if open != json.Delim('[') {
		return errors.New("hooks is not a list")
	}
	for items.More() {
		if len(*h) == maxObjects {
			return errTooMany
		}
		var hook storedHook
		if err := items.Decode(&hook); err != nil {
			return err
		}
		*h = append(*h, hook)
	}
	return nil
}

// timestamp also reads the empty string, which Helm 3 writes for a zero time.
type timestamp struct{ time.Time }

func (t *timestamp) UnmarshalJSON(data []byte) error {
	if string(data) == `""` {
		return nil
	}
	return t.Time.UnmarshalJSON(data)
}

// readPayload undoes base64(gzip(JSON)), and the base64 that a Secret adds.
func readPayload(record *unstructured.Unstructured) (*payload, error) {
	stored, _, _ := unstructured.NestedString(record.Object, "data", "release")
	if stored == "" {
		return nil, errors.New("it has no data.release")
	}
	data, err := base64.StdEncoding.DecodeString(stored)
	if err == nil && record.GetKind() == "Secret" {
		data, err = base64.StdEncoding.AppendDecode(nil, data)
	}
	if err != nil {
		return nil, errors.New("data.release is not base64")
	}
	if data, err = decompress(data); err != nil {
		return nil, err
	}
	var p payload
	// The decoder's own errors can quote the input.
	switch err := json.Unmarshal(data, &p); {
	case errors.Is(err, errTooMany):
		return nil, err
	case err != nil || p.Name == "":
		return nil, errors.New("data.release is not the JSON of a Helm 3 or 4 release")
	}
	return &p, nil
}

// decompress passes plain JSON through, as Helm does.
func decompress(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		r, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(r, maxSize+1))
		}
		if err != nil {
			return nil, fmt.Errorf("data.release cannot be decompressed: %w", err)
		}
	}
	if len(data) > maxSize {
		return nil, errTooLarge
	}
	return data, nil
}
