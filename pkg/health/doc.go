// Package health judges whether a Kubernetes object is healthy.
//
// A [Rule] with only Flux's keys (current, inProgress, failed) gives the status
// that Flux gives. The other keys add grace windows for transient failures,
// suppression of historical errors, deadlines and messages.
//
// [New] compiles rules into an [Evaluator]. [Evaluator.Evaluate] takes one look
// at an object: it judges it as it is now. [Evaluator.Observe] also remembers the
// look in a [History], which the caller keeps for as long as windows should run.
// [Evaluator.Diagnose] also finds the cause of trouble in other objects, such as
// a Deployment's Pods, which the caller fetches for it.
//
// The package does no I/O, logs nothing, starts no goroutines, and never
// modifies the objects it is given.
package health

// extensible makes a struct incomparable, so that it can gain a slice or a map
// later without breaking a caller.
type extensible [0]func()
