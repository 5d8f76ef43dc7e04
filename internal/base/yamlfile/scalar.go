package yamlfile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// Text returns a scalar as it was written, so that `current: true` is the
// expression true. Null is the empty string.
func (n Node) Text() string {
	switch {
	case n.IsNull():
		return ""
	case n.value.Kind != yaml.ScalarNode:
		n.Faultf("must be a string; quote a value that starts with [ or {, or contains \": \"")
		return ""
	case n.source.hasBang(n.value) && (n.value.Style&yaml.TaggedStyle == 0 || n.value.Tag != "!!str"):
		n.Faultf("YAML reads a leading ! as a tag and drops it; put the value in quotes")
		return ""
	}
	return n.value.Value
}

// Is reports whether n is the scalar s. It records no fault.
func (n Node) Is(s string) bool {
	return n.value != nil && n.value.Kind == yaml.ScalarNode && n.value.Value == s
}

// Bool returns a boolean.
func (n Node) Bool() bool {
	var b bool
	if n.value.Decode(&b) != nil {
		n.Faultf("must be true or false")
	}
	return b
}

var (
	bareNumber = regexp.MustCompile(`^\d+(\.\d+)?$`)
	days       = regexp.MustCompile(`^(\d{1,5})d$`)
)

// Duration returns a duration in Go's notation.
func (n Node) Duration() time.Duration {
	d, err := ParseDuration(n.Text())
	if err != nil {
		n.Faultf("%v", err)
	}
	return d
}

// ParseDuration is time.ParseDuration with errors that say what to write.
func ParseDuration(s string) (time.Duration, error) {
	d, err := time.ParseDuration(s)
	if err == nil {
		return d, nil
	}
	advice := "write a duration such as 90s, 15m or 1h30m"
	if m := days.FindStringSubmatch(s); m != nil {
		count, _ := strconv.Atoi(m[1])
		advice = "days are not a unit; write " + strconv.Itoa(24*count) + "h"
	} else if bareNumber.MatchString(s) {
		advice = "it needs a unit; write " + s + "s, " + s + "m or " + s + "h"
	}
	return 0, fmt.Errorf("%q is not a duration: %s", s, advice)
}

// ParseTime reads an RFC 3339 time, also as date(1) prints one: with a space for
// the T, or no colon in the offset. A time without a zone is refused.
func ParseTime(s string) (time.Time, error) {
	s = strings.Replace(s, " ", "T", 1)
	if t, err := time.Parse("2006-01-02T15:04:05Z0700", s); err == nil {
		return t, nil
	}
	return time.Parse(time.RFC3339, s)
}

// Time returns an RFC 3339 time.
func (n Node) Time() time.Time {
	t, err := ParseTime(n.Text())
	if err != nil {
		n.Faultf("must be an RFC 3339 time, such as 2026-01-01T00:00:00Z")
	}
	return t
}
