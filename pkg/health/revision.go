package health

import (
	"encoding/binary"
	"hash/fnv"
	"math"

	"github.com/celhealth/celhealth/internal/base/secret"
)

// revision tells one state of an object from the next.
type revision struct {
	generation int64
	// Digests, zero when not known. spec covers all but metadata and status.
	version, spec, status digest
}

// changed goes by resourceVersion, which also shows a change that was undone.
func (r revision) changed(next revision) bool {
	return r.version != 0 && next.version != 0 && r.version != next.version
}

// edited reports whether next has another generation that no status write
// explains. In a CRD with no status subresource, every write raises it. A changed
// spec is always an edit. So is a single step with the same status, since no status write made it.
func (r revision) edited(next revision) bool {
	if next.generation == r.generation {
		return false
	}
	return r.spec == 0 || r.spec != next.spec || (r.status == next.status && next.generation == r.generation+1)
}

// revisionOf digests only what may differ from last. The content only serves
// to explain a generation, and that of a Secret must not be saved in any form.
func revisionOf(object map[string]any, last revision) revision {
	r := revision{generation: generationOf(object)}
	if version := metadataText(object, "resourceVersion"); version != "" {
		r.version = digestOf(hashText(version))
	}
	if r.generation == 0 || secret.Is(object) {
		return r
	}
	if r.generation == last.generation {
		if r.spec = last.spec; r.version != 0 && r.version == last.version {
			r.status = last.status
		}
	}
	if r.status == 0 {
		r.status = digestOf(hashValue(object["status"], maxHashDepth))
	}
	if r.spec == 0 {
		var sum uint64
		for name, value := range object {
			if name != "metadata" && name != "status" && name != "apiVersion" {
				sum += mix(hashText(name), hashValue(value, maxHashDepth))
			}
		}
		r.spec = digestOf(sum)
	}
	return r
}

// digest is part of the History format. A collision costs one window at most.
type digest uint32

const maxHashDepth = 64

func digestOf(hash uint64) digest { return max(digest(hash>>32^hash), 1) }

// hashValue ignores the order of keys, and which Go type holds a number.
func hashValue(value any, depth int) (hash uint64) {
	if depth == 0 {
		return 0
	}
	switch v := value.(type) {
	case map[string]any:
		for name, item := range v {
			hash += mix(hashText(name), hashValue(item, depth-1))
		}
	case []any:
		for _, item := range v {
			hash = mix(hash, hashValue(item, depth-1))
		}
	case string:
		hash = hashText(v)
	case int64:
		hash = math.Float64bits(float64(v))
	case float64:
		hash = math.Float64bits(v)
	case bool:
		if v {
			hash = 1
		}
	}
	return mix(hash, 0)
}

func hashText(s string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(s))
	return h.Sum64()
}

func mix(a, b uint64) uint64 {
	var buf [16]byte
	binary.LittleEndian.PutUint64(buf[:], a)
	binary.LittleEndian.PutUint64(buf[8:], b)
	h := fnv.New64a()
	_, _ = h.Write(buf[:])
	return h.Sum64()
}
