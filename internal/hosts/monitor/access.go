package monitor

import (
	"context"
	"fmt"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/cache"
	authorizationv1client "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

// The server's word is taken for so long. A denial is asked again sooner, since a release often brings its own roles.
const allowedFor, deniedFor = 5 * time.Second, time.Second

// access asks what a tenant may read. Impersonating it would take far greater
// rights, and a cache for each tenant.
type access struct {
	reviews authorizationv1client.SubjectAccessReviewInterface
	answers *cache.Expiring // question to bool
}

type question struct {
	account               types.NamespacedName
	resource              schema.GroupResource
	verb, namespace, name string
}

func newAccess(reviews authorizationv1client.SubjectAccessReviewInterface) *access {
	return &access{reviews, cache.NewExpiring()}
}

// check allows anything to a release with no account, which Flux applies as itself.
func (a *access) check(ctx context.Context, account types.NamespacedName, resource schema.GroupResource, need health.Need) error {
	if account.Name == "" {
		return nil
	}
	questions := []question{{account, resource, "list", need.Namespace, ""}}
	if need.Name != "" && !related.IsEvent(need.GroupKind()) {
		questions = []question{{account, resource, "get", need.Namespace, ""}, {account, resource, "get", need.Namespace, need.Name}}
	}
	for _, q := range questions {
		switch allowed, err := a.ask(ctx, q); {
		case err != nil:
			return fmt.Errorf("cannot learn what the service account %s may read: %w", account, err)
		case allowed:
			return nil
		}
	}
	return fmt.Errorf("the service account %s may not %s %s there", account, questions[0].verb, resource)
}

func (a *access) ask(ctx context.Context, q question) (bool, error) {
	if allowed, ok := a.answers.Get(q); ok {
		return allowed.(bool), nil
	}
	review, err := a.reviews.Create(ctx, &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:   "system:serviceaccount:" + q.account.Namespace + ":" + q.account.Name,
		Groups: []string{"system:serviceaccounts", "system:serviceaccounts:" + q.account.Namespace, "system:authenticated"},
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: q.verb, Group: q.resource.Group, Resource: q.resource.Resource, Namespace: q.namespace, Name: q.name,
		},
	}}, metav1.CreateOptions{})
	if err != nil {
		return false, err
	}
	life := deniedFor
	if review.Status.Allowed {
		life = allowedFor
	}
	a.answers.Set(q, review.Status.Allowed, life)
	return review.Status.Allowed, nil
}
