package fleethost

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/hosts/fleetagent"
)

// Release is what Fleet has read of a BundleDeployment's Helm release.
type Release struct {
	// Namespace is that of the objects in the Manifest that name none.
	Namespace string
	// Manifest is what the release asks for, and Live what Fleet found of it.
	// As in Fleet, only unstructured objects are judged.
	Manifest, Live []runtime.Object
	// ImpersonatedClient is that of Fleet's Helm deployer. Causes are read with
	// the client that it gives, or as the agent if that is nil. Without it none are read.
	ImpersonatedClient func(ctx context.Context, serviceAccount string) (client.Client, error)
}

// UpdateStatus stands between Fleet's verdict on bd and its status. judge returns
// Fleet's whole nonReadyStatus and modifiedStatus, and may strip the ignored
// conditions from release.Live. write is given the lists that are to stand, and puts
// them into bd. hooks are those of Helm's record.
//
// UpdateStatus then sets the condition celhealth/Healthy in bd, and status.ready,
// which stays true while the listed objects are tolerated. Unless the mode is
// enforce, the lists and ready are Fleet's own. A fault in bd's rules is a verdict,
// and not an error.
func UpdateStatus[Hook, NonReady, Modified any](ctx context.Context, c *Checker, bd client.Object, release Release, hooks []Hook,
	judge func() ([]NonReady, []Modified), write func([]NonReady, []Modified),
) error {
	if c == nil {
		write(judge())
		return nil
	}
	found := fleetagent.Found{Namespace: release.Namespace, Manifest: copyOf(release.Manifest), Live: copyOf(release.Live), As: release.ImpersonatedClient}
	nonReady, modified := judge()
	if err := errors.Join(convert(hooks, &found.Hooks), convert(nonReady, &found.NonReady), convert(modified, &found.Modified)); err != nil {
		return err
	}
	amended, err := c.agent.Update(ctx, bd, found)
	if err != nil {
		return fmt.Errorf("celhealth: %w", err)
	}
	var patch statusPatch
	if amended.Enforced {
		nonReady, modified, patch.Status.Ready = nil, nil, &amended.Ready
		if err := errors.Join(convert(amended.NonReady, &nonReady), convert(amended.Modified, &modified)); err != nil {
			return err
		}
	}
	write(nonReady, modified)
	// Decoding into the old conditions would keep the fields that the new ones lack.
	err = convert(patch, bd)
	patch.Status.Conditions = amended.Conditions
	return errors.Join(err, convert(patch, bd))
}

// statusPatch is decoded into a BundleDeployment, which keeps its other fields.
type statusPatch struct {
	Status struct {
		Ready      *bool                  `json:"ready,omitempty"`
		Conditions []fleetagent.Condition `json:"conditions"`
	} `json:"status"`
}

// convert goes between types that have the same JSON.
func convert[From, To any](from From, to To) error {
	data, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(data, to)
	}
	if err != nil {
		return fmt.Errorf("celhealth: converting %T to %T: %w", from, to, err)
	}
	return nil
}

func copyOf(objects []runtime.Object) (copies []*unstructured.Unstructured) {
	for _, obj := range objects {
		if u, ok := obj.(*unstructured.Unstructured); ok {
			copies = append(copies, u.DeepCopy())
		}
	}
	return copies
}
