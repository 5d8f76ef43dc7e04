package expr

import (
	"context"
	"fmt"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

// Budget bounds the work done in one Scope.
type Budget struct {
	// Steps bounds time. A step is about one operator run in a loop, one value
	// visited, or bytesPerStep bytes of text read.
	Steps int64
	// Bytes bounds memory: the total size of the values built.
	Bytes int64
}

const (
	bytesPerStep  = 32
	bytesPerValue = 32
	// stepsPerPoll is how often the context is checked.
	stepsPerPoll = 4096
)

// LimitError says that a budget ran out.
type LimitError struct {
	Limit int64
	Unit  string
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("evaluation exceeded its budget of %d %s", e.Limit, e.Unit)
}

// meter counts what a Scope has spent. It stops a program by panicking, because
// CEL absorbs an ordinary error: `runaway || true` is true.
type meter struct {
	ctx          context.Context
	budget       Budget
	steps, bytes int64
	nextPoll     int64
	stopped      error
}

// Stopped returns the *LimitError or context error that ended evaluation, if any.
func (m *meter) Stopped() error { return m.stopped }

func (m *meter) stop(err error) {
	m.stopped = err
	panic(err)
}

func (m *meter) spend(steps int64) {
	if steps > m.budget.Steps-m.steps {
		m.stop(&LimitError{m.budget.Steps, "steps"})
	}
	if m.steps += steps; m.steps >= m.nextPoll+stepsPerPoll {
		m.nextPoll = m.steps
		if err := m.ctx.Err(); err != nil {
			m.stop(err)
		}
	}
}

func (m *meter) allocate(bytes int64) {
	if bytes > m.budget.Bytes-m.bytes {
		m.stop(&LimitError{m.budget.Bytes, "bytes"})
	}
	m.bytes += bytes
}

// read charges for visiting all of v, and returns its size in bytes. A value
// shared within v counts each time, as it would when compared or printed.
func (m *meter) read(v any) int64 {
	var text, nested int64
	switch v := v.(type) {
	case nil, bool, int64, types.Bool, types.Int:
	case string:
		text = int64(len(v))
	case types.String:
		text = int64(len(v))
	case types.Bytes:
		text = int64(len(v))
	case map[string]any:
		for key, item := range v {
			text += int64(len(key))
			nested += m.read(item)
		}
		m.spend(int64(len(v)))
	case []any:
		for _, item := range v {
			nested += m.read(item)
		}
	case []ref.Val:
		for _, item := range v {
			nested += m.read(item)
		}
	case *types.Optional:
		if v.HasValue() {
			nested = m.read(v.GetValue())
		}
	case traits.Iterable:
		return m.readCollection(v)
	}
	m.spend(1 + text/bytesPerStep)
	return bytesPerValue + text + nested
}

// handle is read for work that takes several steps for each one of reading.
func (m *meter) handle(v any, weight int64) int64 {
	before := m.steps
	size := m.read(v)
	m.spend(product(m.steps-before, weight-1))
	return size
}

func (m *meter) readCollection(v traits.Iterable) int64 {
	if val, ok := v.(ref.Val); ok {
		switch native := val.Value().(type) {
		case map[string]any, []any, []ref.Val:
			return m.read(native)
		}
	}
	m.spend(4)
	size := int64(bytesPerValue)
	mapper, isMap := v.(traits.Mapper)
	for it := v.Iterator(); it.HasNext() == types.True; {
		item := it.Next()
		if size += m.read(item); isMap {
			size += m.read(mapper.Get(item))
		}
	}
	return size
}
