package fluxreader

import (
	"errors"
	"fmt"

	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/pkg/health"
)

// Forks' tests and users' alerts match on the text of Flux's errors, so ours
// begin with it.

func withFluxPhrase(message string, cause error) error {
	if fault, ok := errors.AsType[*expr.Fault](cause); ok {
		phrase := fmt.Sprintf("failed to evaluate the CEL expression '%s': %s", text.Message(fault.Source), text.Message(fault.Original))
		if fault.NotBoolean {
			phrase = fmt.Sprintf("failed to evaluate CEL expression as boolean: '%s'", text.Message(fault.Source))
		}
		message = phrase + "; " + message
	}
	return statusreader.NewError(message, cause)
}

// withFluxFault adds what Flux says of checks that we refuse.
func withFluxFault(err error, checks []kustomize.CustomHealthCheck) error {
	if fault, ok := errors.AsType[*health.RuleError](err); !ok || fault.File != layers.InSpec {
		return err
	}
	if _, theirs := cel.NewStatusReader(checks); theirs != nil {
		return errors.Join(errors.New(text.Message(theirs.Error())), err)
	}
	return err
}
