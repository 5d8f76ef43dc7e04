package report

import (
	"fmt"
	"io"

	"github.com/celhealth/celhealth/internal/cluster/monitored"
	"github.com/celhealth/celhealth/pkg/health"
)

// ReleasesTable writes a row for each release.
func ReleasesTable(w io.Writer, list monitored.List) error {
	if len(list.Releases) == 0 {
		_, err := fmt.Fprintln(w, "There are no releases here. Pass -A for every namespace.")
		return err
	}
	return writeTrees(w, widthOf(w), list.Releases, func(r monitored.Release) []Row {
		row := Row{Object: r.Kind + "/" + r.Namespace + "/" + r.Name}
		row.Status, row.Reason, row.Message = health.Status(r.Status), health.Reason(r.Reason), r.Message
		return []Row{row}
	})
}
