package rollout

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

const (
	reloadInterval = 5 * time.Second
	// patience is how long a failing API server holds back the first reconciles.
	patience       = 30 * time.Second
	requestTimeout = 10 * time.Second
	// fileKey is a rules file's key in the copy of the last good rules.
	fileKey = "rules.yaml"
)

// ruleFiles is the text of the central rules, by ConfigMap key.
type ruleFiles map[string]string

// central keeps one source of rules for all releases.
type central struct {
	configMaps corev1client.ConfigMapInterface
	events     *events
	opts       Options
	source     Source
	// noun tells the sources apart in messages, and copyPrefix in the name of their copy.
	noun, copyPrefix string

	ready  chan struct{}
	rules  atomic.Pointer[[]health.Rule]
	faulty atomic.Bool

	// These belong to run.
	good, copied, rejected ruleFiles
	rejection              error
	lastFault              string
	recalled               bool
}

func newCentral(configMaps corev1client.ConfigMapInterface, events *events, opts Options, source Source, noun, copyPrefix string) *central {
	c := &central{configMaps: configMaps, events: events, opts: opts, source: source, noun: noun + " health rule", copyPrefix: copyPrefix, ready: make(chan struct{})}
	c.rules.Store(new([]health.Rule))
	if !c.configured() {
		close(c.ready)
	}
	return c
}

func (c *central) configured() bool { return c.source.File != "" || c.source.ConfigMap != "" }

func (c *central) wait(ctx context.Context) {
	select {
	case <-c.ready:
	case <-ctx.Done():
	}
}

func (c *central) run(ctx context.Context, changed func()) {
	if !c.configured() {
		<-ctx.Done()
		return
	}
	start, waiting := time.Now(), true
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		before := c.rules.Load()
		if c.reload(ctx); c.rules.Load() != before {
			changed()
		}
		if waiting && (c.good != nil || c.recalled || time.Since(start) >= patience) {
			waiting = false
			close(c.ready)
		}
	}, reloadInterval)
}

func (c *central) reload(ctx context.Context) {
	files, source, fault := c.read(ctx)
	if ctx.Err() != nil {
		return
	}
	changed := false
	if fault == nil {
		changed, fault = c.use(files)
	}
	if fault != nil && c.good == nil && !c.recalled {
		c.recall(ctx, !isTransient(fault))
	}
	c.faulty.Store(fault != nil)

	switch {
	case fault != nil && fault.Error() != c.lastFault:
		c.lastFault = fault.Error()
		outcome := "the last good " + c.noun + "s stay in force"
		if c.good == nil {
			outcome = "there are no " + c.noun + "s in force"
		}
		log.FromContext(ctx).Error(fault, outcome)
		c.events.record(source, corev1.EventTypeWarning, eventRulesRejected, outcome+": "+text.Message(c.lastFault))
	case fault == nil && (changed || c.lastFault != ""):
		c.lastFault = ""
		message := "loaded " + text.Count(len(*c.rules.Load()), c.noun)
		log.FromContext(ctx).Info(message)
		c.events.record(source, corev1.EventTypeNormal, eventRulesLoaded, message)
	}
	c.keepCopy(ctx)
}

// errNoAnswer marks a request that may well work the next time.
var errNoAnswer = errors.New("cannot read the ConfigMap")

func isTransient(err error) bool { return errors.Is(err, errNoAnswer) }

// read also returns the ConfigMap, if there is one to put Events on.
func (c *central) read(ctx context.Context) (ruleFiles, *corev1.ObjectReference, error) {
	if c.source.File != "" {
		data, err := os.ReadFile(c.source.File)
		return ruleFiles{fileKey: string(data)}, nil, err
	}
	cm, err := c.get(ctx, c.source.ConfigMap)
	if err != nil {
		return nil, nil, err
	}
	return filesOf(cm), &corev1.ObjectReference{APIVersion: "v1", Kind: "ConfigMap", Namespace: cm.Namespace, Name: cm.Name, UID: cm.UID}, nil
}

func (c *central) get(ctx context.Context, name string) (*corev1.ConfigMap, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	cm, err := c.configMaps.Get(ctx, name, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) {
		err = fmt.Errorf("%w %s: %w", errNoAnswer, name, err)
	}
	return cm, err
}

// filesOf includes binaryData, where kubectl puts a file that is not UTF-8.
func filesOf(cm *corev1.ConfigMap) ruleFiles {
	files := ruleFiles{}
	maps.Copy(files, cm.Data)
	for key, data := range cm.BinaryData {
		files[key] = string(data)
	}
	return files
}

// use puts the files in force, if they are good.
func (c *central) use(files ruleFiles) (changed bool, _ error) {
	switch {
	case c.good != nil && maps.Equal(files, c.good):
		return false, nil
	case c.rejected != nil && maps.Equal(files, c.rejected):
		return false, c.rejection
	}
	stack, err := c.compile(files)
	if err != nil {
		c.rejected, c.rejection = files, err
		return false, err
	}
	c.good = files
	c.rules.Store(&stack.Central)
	return true, nil
}

func (c *central) compile(files ruleFiles) (layers.Stack, error) {
	stack := layers.Stack{Packs: c.opts.Packs, Unloaded: packs.AllFor}
	for _, key := range slices.Sorted(maps.Keys(files)) {
		name := c.source.File
		if name == "" {
			name = "ConfigMap " + c.source.ConfigMap + "/" + key
		}
		rules, err := health.ParseRules(name, []byte(files[key]))
		if err != nil {
			return stack, err
		}
		stack.Central = health.Stack(stack.Central, rules)
	}
	return stack, stack.Check()
}
