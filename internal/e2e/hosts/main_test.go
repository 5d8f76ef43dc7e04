// Package hosts_test proves the status readers and the examples in the hosts
// that they are for.
package hosts_test

import (
	"os"
	"testing"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
