// Package bundle gives one verdict for a set of objects: their health, whether
// they match what was asked for, Helm's hooks and revisions, and problems that
// only the caller knows of. It does no I/O and never modifies its input.
//
// Fill in a [Set] and call [Assess]. To judge more objects than fit in memory,
// call [Judge] on each and [Summarize] the items.
package bundle
