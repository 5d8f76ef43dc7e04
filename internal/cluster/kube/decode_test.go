package kube

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestAListDecodesAsInClientGo(t *testing.T) {
	for _, answer := range []string{
		`{"apiVersion":"v1","kind":"PodList","metadata":{"continue":"x"},"items":[{"metadata":{"name":"a","generation":2},"spec":{"share":0.5}}]}`,
		`{"apiVersion":"a.io/v1","kind":"Parts","items":[{"apiVersion":"a.io/v1","kind":"Part"},{"kind":"Other"}]}`,
		`{"apiVersion":"v1","kind":"PodList","items":null}`,
		`{"apiVersion":"v1","kind":"Status","status":"Failure"}`,
	} {
		var want, got unstructured.UnstructuredList
		require.NoError(t, want.UnmarshalJSON([]byte(answer)))
		_, _, err := listDecoder{}.Decode([]byte(answer), nil, &got)
		require.NoError(t, err, answer)
		assert.Equal(t, want, got, answer)
	}
}

func TestWhatIsNoListIsNotAnEmptyOne(t *testing.T) {
	for _, answer := range []string{
		`null`, `[]`, `<html>`, `{"apiVersion":"a.io/v1","items":[]}`, `{"kind":"PodList","items":[{}`,
		`{"kind":"PodList","items":{}}`, `{"kind":"PodList","items":[1]}`, `{"kind":"PodList","items":[null]}`,
	} {
		_, _, err := listDecoder{}.Decode([]byte(answer), nil, &unstructured.UnstructuredList{})
		assert.Error(t, err, answer)
	}
}
