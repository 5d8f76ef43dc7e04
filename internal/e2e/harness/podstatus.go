package harness

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// nextStatus is the kubelet's next report on a Pod, or nil if it has no more,
// and the reason and message of a Warning Event to go with it.
func nextStatus(pod *corev1.Pod) (*corev1.PodStatus, *corev1.Event) {
	first, now := pod.Spec.Containers[0], metav1.Now()
	status := pod.Status.DeepCopy()
	if first.Image == ImageIgnored {
		return nil, nil
	}
	if len(status.ContainerStatuses) > 0 {
		waiting := status.ContainerStatuses[0].State.Waiting
		if waiting == nil || waiting.Reason != "ErrImagePull" {
			return nil, nil
		}
		waiting.Reason, waiting.Message = "ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q: ErrImagePull: %s", first.Image, waiting.Message)
		return status, nil
	}

	for _, c := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, corev1.ContainerStatus{
			Name: c.Name, Image: c.Image, Ready: true, Started: new(true),
			State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: now}},
		})
	}
	var warning *corev1.Event
	status.Phase, warning = runContainer(pod, &status.ContainerStatuses[0], now)
	status.StartTime, status.ObservedGeneration = &now, pod.Generation

	ready := corev1.PodCondition{Status: corev1.ConditionTrue, LastTransitionTime: now, ObservedGeneration: pod.Generation}
	initialized := ready
	initialized.Type = corev1.PodInitialized
	status.Conditions = append(status.Conditions, initialized)
	switch {
	case status.Phase == corev1.PodSucceeded:
		ready.Status, ready.Reason = corev1.ConditionFalse, "PodCompleted"
	case status.Phase == corev1.PodFailed:
		ready.Status, ready.Reason = corev1.ConditionFalse, "PodFailed"
	case !status.ContainerStatuses[0].Ready:
		ready.Status, ready.Reason = corev1.ConditionFalse, "ContainersNotReady"
		ready.Message = fmt.Sprintf("containers with unready status: [%s]", first.Name)
	}
	for _, ready.Type = range []corev1.PodConditionType{corev1.PodReady, corev1.ContainersReady} {
		status.Conditions = append(status.Conditions, ready)
	}
	return status, warning
}

// runContainer changes the status of the first container, which is running, to what comes of it.
func runContainer(pod *corev1.Pod, c *corev1.ContainerStatus, now metav1.Time) (corev1.PodPhase, *corev1.Event) {
	stop := func(state corev1.ContainerState) { c.Ready, c.Started, c.State = false, new(false), state }
	exit := &corev1.ContainerStateTerminated{Reason: "Completed", StartedAt: now, FinishedAt: now}
	switch c.Image {
	case ImageMissing:
		message := fmt.Sprintf("rpc error: code = NotFound desc = failed to pull and unpack image %[1]q: failed to resolve reference %[1]q: %[1]s: not found", c.Image)
		stop(corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ErrImagePull", Message: message}})
		return corev1.PodPending, &corev1.Event{Reason: "Failed", Message: fmt.Sprintf("Failed to pull image %q: %s", c.Image, message)}
	case ImageCrashing:
		exit.Reason, exit.ExitCode = "Error", 1
	case ImageOOM:
		exit.Reason, exit.ExitCode = "OOMKilled", 137
	}
	switch policy := pod.Spec.RestartPolicy; {
	case exit.ExitCode == 0 && policy == corev1.RestartPolicyAlways:
		return corev1.PodRunning, nil
	case exit.ExitCode == 0:
		stop(corev1.ContainerState{Terminated: exit})
		return corev1.PodSucceeded, nil
	case policy == corev1.RestartPolicyNever:
		stop(corev1.ContainerState{Terminated: exit})
		return corev1.PodFailed, nil
	}
	id := fmt.Sprintf("%s_%s(%s)", pod.Name, pod.Namespace, pod.UID)
	stop(corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{
		Reason: "CrashLoopBackOff", Message: fmt.Sprintf("back-off 10s restarting failed container=%s pod=%s", c.Name, id),
	}})
	c.RestartCount, c.LastTerminationState.Terminated = 1, exit
	return corev1.PodRunning, &corev1.Event{Reason: "BackOff", Message: fmt.Sprintf("Back-off restarting failed container %s in pod %s", c.Name, id)}
}
