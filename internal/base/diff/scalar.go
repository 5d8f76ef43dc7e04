package diff

import (
	"bytes"
	"encoding/base64"
	"reflect"
	"regexp"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
)

func sameScalar(want, got any, f field) bool {
	if got == nil {
		return isEmpty(want) && !f.present
	}
	if reflect.DeepEqual(want, got) {
		return true
	}
	if f.isQuantity() {
		return sameQuantity(want, got)
	}
	if w, ok := number(want); ok {
		// Two int64s that differ can be one float64.
		g, ok := number(got)
		return ok && w == g && reflect.TypeOf(want) != reflect.TypeOf(got)
	}
	w, wantText := want.(string)
	g, gotText := got.(string)
	switch {
	case !wantText || !gotText:
		return false
	case f.isBytes():
		return sameBytes(w, g)
	default:
		// A controller that writes a custom resource back turns 1h into 1h0m0s.
		d, err := time.ParseDuration(w)
		return !f.typed() && err == nil && d.String() == g
	}
}

// isEmpty is true of what Go's omitempty leaves out.
func isEmpty(v any) bool {
	switch v := v.(type) {
	case map[string]any:
		return len(v) == 0
	case []any:
		return len(v) == 0
	default:
		return v == nil || reflect.ValueOf(v).IsZero()
	}
}

func number(v any) (float64, bool) {
	switch n := reflect.ValueOf(v); {
	case n.CanInt():
		return float64(n.Int()), true
	case n.CanFloat():
		return n.Float(), true
	default:
		return 0, false
	}
}

// sameQuantity allows for the server rounding resources up to a thousandth.
func sameQuantity(want, got any) bool {
	w, wantOK := quantity(want)
	g, gotOK := quantity(got)
	if !wantOK || !gotOK {
		return false
	}
	exact := w.Cmp(g) == 0
	w.RoundUp(resource.Milli)
	return exact || w.Cmp(g) == 0
}

// smallQuantity keeps out 1e999999999, on which arithmetic takes minutes.
var smallQuantity = regexp.MustCompile(`^[-+\d.]{1,40}([a-zA-Z]{0,2}|[eE][-+]?\d{1,2})$`)

func quantity(v any) (resource.Quantity, bool) {
	s, _ := v.(string)
	if n, ok := number(v); ok {
		s = strconv.FormatFloat(n, 'f', -1, 64)
	}
	if !smallQuantity.MatchString(s) {
		return resource.Quantity{}, false
	}
	q, err := resource.ParseQuantity(s)
	return q, err == nil
}

// sameBytes decodes, since base64 in a manifest may be folded over lines.
func sameBytes(want, got string) bool {
	w, wantErr := base64.StdEncoding.DecodeString(want)
	g, gotErr := base64.StdEncoding.DecodeString(got)
	return wantErr == nil && gotErr == nil && bytes.Equal(w, g)
}
