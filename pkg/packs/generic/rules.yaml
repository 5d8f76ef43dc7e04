# Custom resources that no other rule covers: those that Crossplane composes, and a guess at the rest, from Kubernetes'
# API conventions and kstatus's.
# Basis: conventions

# Crossplane's claims and composites, which live in their users' own groups. From crossplane/crossplane 2d040d2d,
# internal/controller/apiextensions/{claim,composite}, and crossplane/crossplane-runtime 4e7ed235, pkg/xcrd/schemas.go.
# They are known by Crossplane's finalizers and fields, which Crossplane 2 moved under spec.crossplane.
# Basis: source
- apiVersion: '*'
  match: >-
    valueOr(metadata.finalizers, []).exists(f, f in ['composite.apiextensions.crossplane.io', 'finalizer.apiextensions.crossplane.io']) ||
    type(spec) == map && (
      'compositionRef' in spec || 'compositionSelector' in spec || 'compositionUpdatePolicy' in spec || 'compositeDeletePolicy' in spec ||
      type(valueOr(spec.crossplane, 0)) == map && spec.crossplane.exists(field, field.startsWith('composition') || field == 'resourceRefs'))
  lifecycle: true
  variables:
  - name: paused
    expression: valueOr(metadata.annotations['crossplane.io/paused'], '') == 'true' || reasonOf('Synced') == 'ReconcilePaused'
  # A composed resource that is not valid is reported as an error, even if it only waits for one of the others.
  - name: waiting
    expression: >-
      messageOf('Synced').startsWith('Unsynced resources: ') && messageOf('Ready').startsWith('Unready resources: ') &&
      messageOf('Ready') != messageOf('Synced').replace('Unsynced', 'Unready')
  - {name: done, expression: "isTrue('Ready') && isTrue('Synced')"}
  - name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  suspended: {when: variables.paused, status: Keep}
  failed: isFalse('Synced') && reasonOf('Synced') != 'ReconcilePaused' && !variables.waiting
  grace: {period: 3m, since: "sinceOf('Synced')"}
  deadline: {after: 12h}
  # A pause makes Synced False. Ready is stale after an edit.
  current: variables.done || variables.paused && isTrue('Ready')
  message: >-
    variables.problems != '' ? variables.problems : variables.paused ? 'reconciliation is paused'
    : variables.done ? 'ready and synced' : 'not yet reported ready and synced at this generation'
  # A claim stays Synced and Ready when its composite is not Synced, so it is held by it. A composed resource only explains:
  # it may report an error until another is ready, as a Helm release does until its cluster exists.
  causes:
  - refs: valueOr(spec.resourceRef, '')
    # Until an edit of the claim is synced, the composite has the previous spec.
    when: isTrue('Synced') || !anyGeneration(isTrue('Synced'))
    effect: Hold
  - refs: valueOr(spec.crossplane.resourceRefs, valueOr(spec.resourceRefs, [])).filter(r, valueOr(r.name, '') != '')

# The guess, which has to be the last rule. It goes by signs of trouble alone, so an object that says nothing is Current.
# It looks in four places: conditions, phases, fields that hold an error, and flags and counts. A sign either reports an
# error, or only says that the object is not there yet. Ready=True outweighs most of them.
#
# An object with no status is left to kstatus. So is one whose conditions or generation cannot be read, which is Unknown.
# Audit lasts: a guess cannot tell a wait for approval from one that is stuck
# Audit serving: it knows no operator
# Audit undated: a phase or an error field has no time
# Audit old-error: current looks only for the signs of a wait
- apiVersion: '*'
  lifecycle: true
  match: >-
    type(status) == map && size(status) > 0 &&
    type(valueOr(status.conditions, [])) == list && valueOr(status.conditions, []).all(c, type(c) == map) &&
    (type(valueOr(status.observedGeneration, 0)) == int ||
     type(status.observedGeneration) == string && status.observedGeneration.matches('^[0-9]*$'))
  variables:
  # The generations that count as this one. Some operators write it as a string.
  - {name: fresh, expression: "has(metadata.generation) ? ['', '0', string(metadata.generation)] : []"}
  # The fields of the status that are about the present, and those of them that are maps.
  - {name: keys, expression: "status.filter(key, !key.matches('(?i)^(desired|target|last|prev|deprecated)|history'))"}
  - {name: sections, expression: "variables.keys.filter(key, type(status[key]) == map)"}

  # 1. Conditions. Where the status has none, those of a section count, or those of the first parent that refuses the
  # object, as a gateway does a route.
  - name: refusals
    expression: >-
      [valueOr(status.ancestors, 0), valueOr(status.parents, 0), valueOr(status.bindings, 0), valueOr(status.ingress, 0), []]
      .filter(parents, type(parents) == list)[0]
      .filter(parent, type(parent) == map && type(valueOr(parent.conditions, 0)) == list && parent.conditions.exists(c,
        type(c) == map && valueOr(c.type, '') in ['Accepted', 'Admitted', 'ResolvedRefs', 'Programmed'] && valueOr(c.status, '') == 'False' &&
        valueOr(c.observedGeneration, 0) in [0, valueOr(metadata.generation, 0)]))
  - name: conditions
    expression: >-
      ([status] + variables.refusals + variables.sections.filter(key, key.matches('^condition')).map(key, status[key]) + [{'conditions': []}])
      .filter(holder, type(valueOr(holder.conditions, 0)) == list)[0].conditions.filter(c, type(c) == map)
  - name: tidied
    expression: >-
      variables.conditions.map(c, {
        'type': string(valueOr(c.type, '')),
        'status': string(valueOr(c.status, '')).replace('true', 'True').replace('false', 'False'),
        'reason': string(valueOr(c.reason, '')),
        'message': string(valueOr(c.message, '')),
        'lastTransitionTime': valueOr(c.lastTransitionTime, valueOr(c.lastUpdateTime, '')),
        'dated': !(string(valueOr(c.observedGeneration, '')) in ['', '0']),
        'stale': size(variables.fresh) > 0 && !(string(valueOr(c.observedGeneration, '')) in variables.fresh)})
  - {name: ready, expression: "variables.tidied.exists(c, c.type == 'Ready' && c.status == 'True')"}
  # Beside Ready=True, few other true conditions count.
  - name: weighed
    expression: variables.tidied.filter(c, !variables.ready || c.status != 'True' || c.type in ['Stalled', 'Reconciling', 'Degraded'])
  # Each of those gains what its type names and what its reason tells. The first pattern that fits decides.
  #   names: a fault, a lack or work, which is bad if True; a goal, which is bad if not; or a step, which may be optional
  #   tells: that it is off on purpose, a wait, a fault, a likely fault, or that it is done
  - name: sorted
    expression: >-
      variables.weighed.map(c, {
        'type': c.type, 'status': c.status, 'reason': c.reason, 'message': c.message,
        'lastTransitionTime': c.lastTransitionTime, 'stale': c.stale,
        'names':
          c.type.matches('(NotReady|Unavailable|Unschedulable|^Blocked)$|(^|[./])NoMatching') ? 'lack' :
          c.type.matches('^No[A-Z]') ? '' :
          c.type.matches('(Fail(ed|ure|ing)|Error(s|ed|Occurred)?|Degraded|Invalid|Unhealthy|Unreachable|Rejected|Denied|[Cc]onflict(ed|Occurred)?|Stalled|Terminal|Irreconcilable|Halted)$') ||
          c.type.matches('(^|[./])(Failed|Invalid|Missing|Conflicting)[A-Z]') ? 'fault' :
          c.type.matches('^(Reconciling|Progressing|Pending|Provisioning|Creating|Initializing|Installing|Updating|Upgrading|RollingOut)$') ? 'work' :
          c.type.matches('(Ready|Available|Healthy|Synced|Synchronized|Applied|Succeeded|Success(ful)?|Valid|Passed|WellFormed)$') ||
          c.type.matches('^(Accepted|Admitted|Compliant|Completed?|Connected|Deployed|Established|Installed|Programmed|Provisioned|Reconciled|ResolvedRefs|Validated)$') ? 'goal' :
          c.type.matches('(Adopted|Bound|Configured|Created|Discovered|Initialized|Launched|Processed|Reachable|Registered|Resolved|Scheduled|UpToDate)$|^Valid[A-Z]') ? 'step' : '',
        'tells':
          c.reason.matches('Disabled|Not(Required|Enabled|Configured|Applicable)|Removed|ScaledToZero') ? 'off' :
          c.reason.matches('(?i)wait|pending|progress(ing)?$|creating|initializing|paused|suspended') ? 'wait' :
          c.reason.matches('^(No|Not|Without)[A-Z].*(Fail|Error|Conflict|Degraded)') ? 'done' :
          c.reason.matches('(Failed|Failure|Error|DeadlineExceeded)$|^(Failed|Err)[A-Z]') ? 'fault' :
          c.reason.matches('(?i)fail(ed|ure|ing)|error|exception|invalid|denied|reject|forbidden|unauthorized|notfound|timed?out|exceeded|backoff|conflict|degraded') ? 'likely fault' :
          c.reason.matches('Available|Complete|Succe|AsExpected|Ready|Done|Finished|Reconciled|Deployed$') ? 'done' : ''})
  - {name: goalMet, expression: "variables.ready || variables.sorted.exists(c, c.names == 'goal' && c.status == 'True')"}
  - {name: finished, expression: "valueOr(status.phase, '') in ['Succeeded', 'Completed']"}
  - name: badIfTrue
    expression: >-
      variables.sorted.filter(c, c.status == 'True' && (
        c.names in ['fault', 'lack'] ||
        c.names == 'work' && (c.tells != 'done' || c.type == 'Reconciling') ||
        c.type in ['Complete', 'Completed', 'Finished'] && c.tells == 'fault'))
  - name: badIfNot
    expression: >-
      variables.sorted.filter(c, c.status in ['False', 'Unknown', 'Degraded'] && !(c.names in ['fault', 'lack']) && (
        c.type == 'Ready' ||
        c.type in ['Synced', 'Valid', 'Healthy', 'Reconciled'] && c.status == 'False' && c.tells != 'off' ||
        !variables.ready && c.tells != 'off' && (
          c.names == 'goal' && (c.status == 'False' || !c.type.matches('^.+[A-Z]')) ||
          c.names == 'step' && !variables.goalMet ||
          c.tells == 'fault' && c.names == 'work' ||
          c.tells in ['fault', 'likely fault'] && !variables.goalMet && !variables.finished ||
          c.reason in ['Pending', 'Waiting', 'InProgress', 'Progressing'] && c.names != 'work')))
  - {name: negative, expression: variables.badIfTrue + variables.badIfNot}
  # An error of an older generation only waits, even Stalled, which kstatus would fail.
  - name: errors
    expression: >-
      variables.negative.filter(c, !c.stale && c.status != 'Unknown' && (
        c.names == 'fault' ||
        c.names != 'work' && c.tells != 'wait' && c.type in ['Succeeded', 'Valid', 'Validated', 'Accepted'] ||
        (c.status != 'True' || c.names != 'work') && (
          c.tells == 'fault' ||
          c.names != '' && c.tells == 'likely fault' ||
          c.names != '' && c.tells != 'wait' && c.message.matches('(?i)\\b(failed|error|unable to|cannot|invalid)\\b'))))
  # The operator has not seen the last edit, by the generation of the status, of Ready, or of all the conditions that have one.
  - name: behind
    expression: >-
      size(variables.fresh) > 0 && !(string(valueOr(status.observedGeneration, '')) in variables.fresh) ||
      variables.tidied.exists(c, c.stale && (c.type == 'Ready' || variables.tidied.all(other, other.stale || !other.dated)))

  # 2. Phases, as in phase: Failed, updateStatus: failed or health: {status: Degraded}. Only the value is read for a
  # sign. A long one is a message, unless it opens with an error.
  - {name: phaseKeys, expression: "variables.keys.filter(key, key.matches('^(phase|state|status|stage|health|compliant)$|(Phase|State|Status)$'))"}
  - name: named
    expression: >-
      variables.phaseKeys.map(key, {'key': key, 'value': type(status[key]) != map ? status[key]
        : valueOr(status[key].phase, valueOr(status[key].state, valueOr(status[key].status, 0)))})
      .filter(phase, type(phase.value) == string)
  # Where neither a phase nor a condition speaks for the whole, those of its parts do: sections, and items of lists.
  - name: parts
    expression: >-
      size(variables.named) > 0 || variables.goalMet ? [] :
      variables.keys.map(key, (type(status[key]) == list && size(status[key]) <= 20 ? status[key] : [status[key]])
        .filter(part, type(part) == map && key != 'conditions')
        .map(part, {'key': key, 'value': valueOr(part.phase, valueOr(part.state, valueOr(part.status, 0)))})
        .filter(phase, type(phase.value) == string))
      .filter(phases, size(phases) > 0 && phases.all(phase, phase.value == phases[0].value)).map(phases, phases[0])
  - name: phases
    expression: >-
      (variables.named + variables.parts).filter(p, size(p.value) < 40 || p.value.matches('(?i)^(\\w+ )?(error|failed)\\b')).map(p, {
        'text': p.key + ': ' + p.value,
        'tells':
          p.value in ['Ready', 'Running', 'Active', 'Available', 'Healthy', 'Succeeded'] ||
          p.value.matches('(?i)\\b(no|not|non|without).?(error|fail|degraded)') ? '' :
          p.value.matches('(?i)fail(ed|ure|ing)|error|degraded|invalid|rejected|denied|crash|unhealthy|unreachable|broken|faulted|abnormal|non.?compliant') ||
          p.value.matches('(?i)^(red|lost|fail|stalled|aborted|timed?.?out|dead|critical|conflict|not.?found)$') ? 'fault' :
          p.value.matches('(?i)pending|waiting|in.?progress|progressing|not.?(ready|reconciled|synced|healthy|bound)|out.?of.?sync|unready|unavailable') ||
          p.value.matches('(?i)(creat|provision|initiali[sz]|updat|upgrad|start|stopp|deploy|install|reconcil|build|scal|configur|prepar|migrat|expand|restor|recover|reboot|bootstrapp|schedul)ing') ||
          p.value.matches('(?i)^(yellow|queued|processing|unscheduled|new|offline|disconnected|blocked|expired)$') ||
          p.key in ['phase', 'state', 'status', 'health'] && p.value.matches('(?i)^(unknown|down)$') ? 'wait' : ''})
  - {name: words, expression: "variables.phases.map(p, p.text)"}
  - {name: failedWords, expression: "variables.phases.filter(p, p.tells == 'fault').map(p, p.text)"}
  - {name: waitingWords, expression: "variables.ready || valueOr(status.ready, false) == true ? [] : variables.phases.filter(p, p.tells == 'wait').map(p, p.text)"}
  - {name: troubleWords, expression: "size(variables.failedWords) > 0 ? variables.failedWords : variables.waitingWords"}

  # 3. An error in a field of its own is often kept after it is over, so it counts only where nothing says that all is well.
  - name: saysWell
    expression: variables.ready || valueOr(status.ready, false) == true || size(variables.words) > size(variables.waitingWords)
  - name: errorFields
    expression: >-
      variables.saysWell ? [] :
      ['error', 'errorMessage', 'errorReason', 'errMsg', 'failureReason', 'failureMessage', 'errors', 'validationErrors']
      .filter(key, key in status)
      .map(key, {'key': key, 'value': type(status[key]) == list && size(status[key]) > 0 ? status[key][0] : status[key]})
      .map(e, {'key': e.key, 'value': type(e.value) == map ? valueOr(e.value.message, '') : e.value})
      .filter(e, type(e.value) == string && !e.value.matches('(?i)^(|none|nil|null|no errors?)$')).map(e, e.key + ': ' + e.value)

  # 4. Flags that are false, and counts of what is ready that fall short of what is wanted.
  - name: counts
    expression: >-
      [['readyReplicas', 'replicas'], ['availableReplicas', 'replicas'], ['readyReplicas', 'desiredReplicas'], ['readyInstances', 'instances'],
       ['availableNodes', 'expectedNodes'], ['numberReady', 'desiredNumberScheduled']]
      .filter(pair, pair.all(key, key in status && type(status[key]) == int))
  - name: shortfalls
    expression: >-
      variables.ready ? [] :
      ['ready', 'readyToUse', 'available', 'healthy', 'valid', 'synced'].filter(key, valueOr(status[key], true) in [false, 'False', 'false'])
      .map(key, key + ': false') +
      (type(valueOr(status.unavailableReplicas, '')) == int && status.unavailableReplicas > 0 ? ['some replicas are unavailable'] : []) +
      variables.counts.filter(pair, status[pair[0]] < status[pair[1]])
      .map(pair, pair[0] + ': ' + string(status[pair[0]]) + ' of ' + string(status[pair[1]]))

  # What to say, the most telling first. A map has no order, so of several phases it is the first in the alphabet.
  - {name: remark, expression: "type(valueOr(status.message, 0)) == string && status.message != '' ? ': ' + status.message : ''"}
  - name: signs
    expression: >-
      (variables.behind ? ['the status is for an earlier generation'] : []) +
      (variables.errors + variables.negative).map(c, c.type + '=' + c.status +
        (c.reason == '' ? '' : ' (' + c.reason + ')') + (c.message == '' ? '' : ': ' + c.message)) +
      variables.troubleWords.filter(word, variables.troubleWords.all(other, word <= other)).map(word, word + variables.remark) +
      variables.errorFields + variables.shortfalls

  inProgress: variables.behind
  failed: size(variables.errors) + size(variables.failedWords) + size(variables.errorFields) > 0
  grace:
    period: 5m
    since: "size(variables.errors) > 0 ? variables.errors[0].lastTransitionTime : ''"
    unless: variables.errors.exists(c, c.type == 'Stalled')
  # celhealth:ignore no-evidence because a guess must not hold up an object that says nothing
  current: size(variables.negative) + size(variables.waitingWords) + size(variables.shortfalls) == 0
  message: >-
    'no rule covers this kind, so this is a guess: ' +
    (variables.signs + [variables.ready ? 'Ready=True' : 'its status reports no trouble'])[0]
