package harness

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

// The images of a [Workloads] cluster. The first container's decides, and one that
// is not named here is good. No container is run, and no registry is asked.
const (
	// ImageGood is ready at once. In a Pod that does not restart always, it succeeds.
	ImageGood = "registry.test/good:1"
	// ImageMissing cannot be pulled: ErrImagePull, then ImagePullBackOff, with a Warning Event.
	ImageMissing = "registry.test/missing:1"
	// ImageCrashing exits 1: CrashLoopBackOff, or a Failed Pod if it never restarts.
	ImageCrashing = "registry.test/crashing:1"
	// ImageOOM is like ImageCrashing, but is killed for its memory.
	ImageOOM = "registry.test/oom:1"
	// ImageIgnored is left to the test, which writes the Pod's status itself.
	ImageIgnored = "registry.test/ignored:1"
)

// NodeName is the Node of a [Workloads] cluster. It has 64 CPUs.
const NodeName = "node-1"

// kubelet writes what a kubelet would for the Pods of its Node.
type kubelet struct {
	ctx    context.Context
	client kubernetes.Interface
}

func startKubelet(ctx context.Context, config *rest.Config) error {
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	k := kubelet{ctx, client}
	if err := k.register(); err != nil {
		return err
	}
	// The resync tries again what failed.
	factory := informers.NewSharedInformerFactoryWithOptions(client, 5*time.Second,
		informers.WithTweakListOptions(func(o *metav1.ListOptions) { o.FieldSelector = "spec.nodeName=" + NodeName }))
	_, err = factory.Core().V1().Pods().Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(pod any) { k.sync(pod.(*corev1.Pod)) },
		UpdateFunc: func(_, pod any) { k.sync(pod.(*corev1.Pod)) },
	})
	factory.Start(ctx.Done())
	return err
}

func (k kubelet) register() error {
	capacity := corev1.ResourceList{
		corev1.ResourceCPU: resource.MustParse("64"), corev1.ResourceMemory: resource.MustParse("256Gi"), corev1.ResourcePods: resource.MustParse("10000"),
	}
	nodes := k.client.CoreV1().Nodes()
	node, err := nodes.Create(k.ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: NodeName},
		Status: corev1.NodeStatus{Capacity: capacity, Allocatable: capacity, Conditions: []corev1.NodeCondition{
			{Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "KubeletReady", LastTransitionTime: metav1.Now()},
		}},
	}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	// Admission taints a new Node as not ready, for a controller that does not run here to undo.
	node.Spec.Taints = nil
	_, err = nodes.Update(k.ctx, node, metav1.UpdateOptions{})
	return err
}

func (k kubelet) sync(pod *corev1.Pod) {
	pods := k.client.CoreV1().Pods(pod.Namespace)
	if pod.DeletionTimestamp != nil {
		_ = pods.Delete(k.ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), Preconditions: metav1.NewUIDPreconditions(string(pod.UID))})
		return
	}
	next, warning := nextStatus(pod)
	if next == nil {
		return
	}
	pod = pod.DeepCopy()
	pod.Status = *next
	if _, err := pods.UpdateStatus(k.ctx, pod, metav1.UpdateOptions{}); err == nil && warning != nil {
		k.warn(pod, warning)
	}
}

func (k kubelet) warn(pod *corev1.Pod, event *corev1.Event) {
	event.GenerateName, event.Type, event.Count = pod.Name+".", corev1.EventTypeWarning, 1
	event.FirstTimestamp, event.LastTimestamp = metav1.Now(), metav1.Now()
	event.Source = corev1.EventSource{Component: "kubelet", Host: NodeName}
	event.InvolvedObject = corev1.ObjectReference{
		APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID,
		FieldPath: fmt.Sprintf("spec.containers{%s}", pod.Spec.Containers[0].Name),
	}
	// A real kubelet drops an Event that it cannot write, too.
	_, _ = k.client.CoreV1().Events(pod.Namespace).Create(k.ctx, event, metav1.CreateOptions{})
}
