package manifest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/celhealth/celhealth/internal/base/text"
)

// maxNamed keeps a repository's values files and kustomizations from burying a command's result.
const maxNamed = 3

var skipReasons = [...]string{"with no Kubernetes objects", "for kustomize to build", "that cannot be read"}

// skips tells of the files that gave no objects.
type skips struct {
	tell   func(why error)
	counts [len(skipReasons)]int
}

func (s *skips) add(why error) {
	i := slices.IndexFunc([]error{errNoObjects, errKustomization, why}, func(reason error) bool { return errors.Is(why, reason) })
	if s.counts[i]++; s.counts[i] <= maxNamed && s.tell != nil {
		s.tell(why)
	}
}

func (s *skips) countTheRest() {
	for i, reason := range skipReasons {
		if more := s.counts[i] - maxNamed; more > 0 && s.tell != nil {
			s.tell(fmt.Errorf("%s %s", text.Count(more, "more file"), reason))
		}
	}
}
