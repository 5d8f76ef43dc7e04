// Package fleet puts verdicts into the shapes, words and limits of Rancher
// Fleet's status, and reads the options of a fleet.yaml that bear on them. It
// imports neither Fleet nor wrangler.
//
// # As in Fleet
//
//   - The JSON of nonReadyStatus, modifiedStatus, an object's summary, resourceCounts,
//     a Bundle's summary and the Ready condition, without its times. Tests check the
//     summary and the condition against wrangler's types, and fixtures pin the rest.
//   - The order: not ready by UID; modified by apiVersion, kind, namespace and name.
//   - The limits: ten entries a list, then incompleteState; counts that cover everything;
//     ten nonReadyResources; four lines of each list in a roll-up.
//   - The strings, such as "deployment.apps shop/web [progressing] ...".
//
// An object's state is active if it is Current and failed, with the flag error, if it is
// Failed. Otherwise it is in-progress, removing or unknown, with the flag transitioning.
//
// A bundle's state is the first of these that holds: ErrApplied for a terminal problem,
// WaitApplied for another, NotReady, Modified for a missing or modified object, and Ready.
//
// # Unlike Fleet
//
//   - Rules and kstatus decide, and CATTLE_WRANGLER_CHECK_GVK_ERROR_MAPPING is not read. An
//     object that cannot be judged is not ready, where Fleet passes over a kstatus error.
//   - No verdict gives extra, "is not owned by us", Pending or OutOfSync.
//   - A patch holds the desired fields that differ, with a list given whole. Its values are
//     redacted for a Secret, and for every object of a Helm release.
//   - A Helm record is not counted, nor what the set does not require, such as a hook that is gone.
package fleet
