package watched

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/base/secret"
)

func TestASecretsCopyInItsAnnotationsIsNotKept(t *testing.T) {
	e, err := newEntry(&metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{
		Name: "a", Annotations: map[string]string{corev1.LastAppliedConfigAnnotation: `{"stringData":{"password":"hunter2"}}`},
	}}, corev1.SchemeGroupVersion.WithKind("Secret"))
	require.NoError(t, err)
	obj, err := e.object()
	require.NoError(t, err)
	assert.Equal(t, map[string]string{corev1.LastAppliedConfigAnnotation: secret.Redacted}, obj.GetAnnotations())
	assert.Empty(t, e.Annotations)
}
