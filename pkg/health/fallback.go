package health

import (
	"errors"
	"fmt"

	kstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/safe/text"
)

// fallback judges an object that no rule covers, with the kstatus that Flux uses.
func fallback(obj *unstructured.Unstructured) (result Result) {
	unreadable := func(cause any) Result {
		return (&failure{ReasonInvalidObject, errors.New(text.Message(fmt.Sprintf("kstatus cannot read the object: %v", cause)))}).result()
	}
	// kstatus asserts the types of some fields without checking them.
	defer func() {
		if r := recover(); r != nil {
			result = unreadable(r)
		}
	}()
	computed, err := kstatus.Compute(obj)
	if err != nil {
		return unreadable(err)
	}
	result = Result{Status: Status(computed.Status), Reason: ReasonNoRule, Message: text.Message(computed.Message)}
	if result.Message == "" {
		result.Message = "kstatus reports " + string(result.Status)
	}
	return result
}
