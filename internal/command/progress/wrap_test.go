package progress

import (
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestScreenWrapsACauseIntoSpareRows(t *testing.T) {
	job := item("a", health.InProgress, "a long message of its own")
	job.Causes = []bundle.Item{item("b", health.InProgress, "Back-off pulling web:2.0")}
	for height, want := range map[int]string{
		5: "Back-off pull…\n",
		6: "Back-off pulli\n                        ng web:2.0\n",
	} {
		s := &screen{w: io.Discard, started: time.Now(), size: func() (int, int) { return 38, height }}
		s.Update(verdict(job))
		s.judged = s.started
		assert.Equal(t, "Waiting 0s: 0 of 1 object current\n  Job/a     InProgress  a long messag…\n  └─ Job/b  InProgress  "+want, s.frame(s.started))
	}
}
