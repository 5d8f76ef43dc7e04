package rollout

import (
	"context"
	"maps"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// A copy of the last good central rules stands in when a leader starts while
// the rules are faulty. Otherwise a bad edit would take effect at the next restart.

func (c *central) copyName() string { return c.copyPrefix + c.opts.LeaderElectionID }

// recall puts the copy in force. final is false if the rules themselves may yet
// be read, in which case the lack of a copy settles nothing.
func (c *central) recall(ctx context.Context, final bool) {
	if c.opts.LeaderElectionID == "" {
		c.recalled = final
		return
	}
	cm, err := c.get(ctx, c.copyName())
	if err == nil {
		c.copied = filesOf(cm)
		_, err = c.use(c.copied)
	}
	c.recalled = final && !isTransient(err)
	if err != nil && c.recalled && !apierrors.IsNotFound(err) {
		log.FromContext(ctx).Error(err, "cannot use the copy of the last good "+c.noun+"s")
	}
}

func (c *central) keepCopy(ctx context.Context) {
	if c.opts.LeaderElectionID == "" || c.good == nil || (c.copied != nil && maps.Equal(c.good, c.copied)) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	cm := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: c.copyName()}, Data: map[string]string{}, BinaryData: map[string][]byte{}}
	for key, file := range c.good {
		if utf8.ValidString(file) {
			cm.Data[key] = file
		} else {
			cm.BinaryData[key] = []byte(file)
		}
	}
	_, err := c.configMaps.Update(ctx, cm, metav1.UpdateOptions{})
	if apierrors.IsNotFound(err) {
		_, err = c.configMaps.Create(ctx, cm, metav1.CreateOptions{})
	}
	if err != nil {
		log.FromContext(ctx).Error(err, "cannot keep a copy of the "+c.noun+"s")
	}
	if err == nil || apierrors.IsForbidden(err) || apierrors.IsInvalid(err) {
		c.copied = c.good
	}
}
