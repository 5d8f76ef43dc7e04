package main

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var groupVersion = schema.GroupVersion{Group: "celhealth.example", Version: "v1"}

// HostCheck reports the health of the BareMetalHost that has its name.
type HostCheck struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	Status HostCheckStatus `json:"status,omitzero"`
}

// HostCheckStatus is the verdict.
type HostCheckStatus struct {
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// HostCheckList is a list of HostChecks.
type HostCheckList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitzero"`

	Items []HostCheck `json:"items"`
}

func (c *HostCheck) GetConditions() []metav1.Condition { return c.Status.Conditions }

func (c *HostCheck) SetConditions(conditions []metav1.Condition) { c.Status.Conditions = conditions }

func (c *HostCheck) deepCopy() *HostCheck {
	out := *c
	c.DeepCopyInto(&out.ObjectMeta)
	out.Status.Conditions = slices.Clone(c.Status.Conditions)
	return &out
}

func (c *HostCheck) DeepCopyObject() runtime.Object { return c.deepCopy() }

func (l *HostCheckList) DeepCopyObject() runtime.Object {
	out := &HostCheckList{TypeMeta: l.TypeMeta, ListMeta: *l.DeepCopy()}
	for i := range l.Items {
		out.Items = append(out.Items, *l.Items[i].deepCopy())
	}
	return out
}
