package impact

import (
	"io"

	"github.com/spf13/pflag"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/model/release"
)

// readGates goes by the arguments of a Deployment named helm-controller. Without
// one that can be read, the gates are Flux's defaults.
func readGates(reader *kube.Reader) release.Gates {
	gates := release.Gates{}
	typ, err := reader.TypeOf(appsv1.SchemeGroupVersion.WithKind("Deployment"))
	if err != nil {
		return gates
	}
	for _, obj := range reader.Read(kube.Query{Type: typ, Names: []string{"helm-controller"}})[0].Sorted() {
		var deployment appsv1.Deployment
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, &deployment) // the server has checked it
		for _, container := range deployment.Spec.Template.Spec.Containers {
			flags := pflag.NewFlagSet("", pflag.ContinueOnError)
			flags.ParseErrorsAllowlist.UnknownFlags = true
			flags.SetOutput(io.Discard)
			flags.Func("feature-gates", "", gates.Parse)
			_ = flags.Parse(container.Args) // with a faulty value the controller would not run
		}
	}
	return gates
}
