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
  # A pause makes Synced False, so Keep would wait. Ready is stale after an edit.
  suspended:
    when: variables.paused && isTrue('Ready')
    status: Current
  failed: isFalse('Synced') && reasonOf('Synced') != 'ReconcilePaused' && !variables.waiting
  grace: {period: 3m, since: "sinceOf('Synced')"}
  current: variables.done
  message: >-
    variables.problems != '' ? variables.problems : variables.paused ? 'reconciliation is paused'
    : variables.done ? 'ready and synced' : 'not yet reported ready and synced at this generation'
  # A claim stays Synced when its composite is not, so it fails with it. A composed resource only explains: it may
  # report an error until another is ready, as a Helm release does until its cluster exists.
  causes:
  - {refs: "valueOr(spec.resourceRef, '')", effect: Fail}
  - refs: valueOr(spec.crossplane.resourceRefs, valueOr(spec.resourceRefs, [])).filter(r, valueOr(r.name, '') != '')

# The guess goes by negative evidence alone: an object that says nothing is Current. One without a status is left to kstatus.
# Any field can have any type here, so each is tested before it is used.
- apiVersion: '*'
  lifecycle: true
  match: type(status) == type({}) && size(status) > 0
  variables:
  # A Gateway API policy or route has conditions for each parent. Those of the first that refuses this generation count.
  - name: refusals
    expression: >-
      [valueOr(status.ancestors, 0), valueOr(status.parents, 0), []].filter(list, type(list) == type([]))[0]
      .filter(p, type(p) == type({}) && type(valueOr(p.conditions, 0)) == type([]) && p.conditions.exists(c,
      type(c) == type({}) && valueOr(c.type, '') == 'Accepted' && valueOr(c.status, '') == 'False' &&
      valueOr(c.observedGeneration, 0) in [0, valueOr(metadata.generation, 0)]))
  - name: conditions
    expression: >-
      (type(valueOr(status.conditions, 0)) == type([]) ? status.conditions :
      size(variables.refusals) > 0 ? variables.refusals[0].conditions : [])
      .filter(c, type(c) == type({}) && type(valueOr(c.type, 0)) == type('') &&
      type(valueOr(c.reason, '')) == type('') && type(valueOr(c.message, '')) == type(''))
  - {name: ready, expression: "anyGeneration(isTrue(variables.conditions, 'Ready'))"}

  # The conditions that deny health. With Ready=True, most others are taken for leftovers or details.
  - name: negative
    expression: >-
      variables.conditions.filter(c, valueOr(c.status, '') == 'True'
      ? c.type in ['Stalled', 'Reconciling', 'Degraded'] || !variables.ready && (
        c.type.matches('(Failed|Failure|Failing|Errors?|Errored|Degraded|Invalid|NotReady|Unhealthy|Rejected|ErrorOccurred|Conflict(ed)?)$|^(Failed|Invalid|Missing)[A-Z]') &&
        !c.type.matches('^No[A-Z]') ||
        c.type in ['Complete', 'Completed', 'Finished'] && valueOr(c.reason, '').endsWith('Failed') ||
        c.type in ['Progressing', 'Pending', 'Provisioning', 'Creating', 'Updating', 'Installing'] &&
        !valueOr(c.reason, '').matches('Available|Complete|Succe|AsExpected|Ready|Done|Finished|Reconciled'))
      : valueOr(c.status, '') in ['False', 'Unknown', 'Degraded'] && (
        c.type == 'Ready' || c.type in ['Synced', 'Valid'] && c.status == 'False' || !variables.ready && (
        c.type in ['Available', 'Healthy', 'Succeeded', 'Synced', 'Reconciled', 'Established', 'Accepted', 'Programmed', 'Installed', 'Deployed', 'Successful',
        'Complete', 'Completed', 'Admitted', 'Validated', 'Applied', 'Provisioned', 'Connected'] ||
        valueOr(c.reason, '') in ['Pending', 'Waiting', 'InProgress', 'Progressing'] && !c.type.matches('Fail|Error|Degraded|Stalled|Progressing') ||
        c.status == 'False' && (c.type.matches('[a-z](Ready|Available|Healthy|Synced|Applied|Succeeded)$|^ReconcileSucce') ||
        valueOr(c.reason, '').matches('(Failed|Error|DeadlineExceeded)$') && !c.reason.matches('^(No|Not|Without)[A-Z]') && !c.type.matches('Fail|Error|Degraded|Stalled')) &&
        !valueOr(c.reason, '').matches('Disabled|NotRequired|NotEnabled|NotConfigured|NotApplicable|Removed'))))
  # Those of them that report an error, and are about this generation.
  - name: errors
    expression: >-
      variables.negative.filter(c,
      valueOr(c.observedGeneration, 0) in [0, valueOr(metadata.generation, valueOr(c.observedGeneration, 0))] && (c.status == 'True' && c.type != 'NotReady'
      ? c.type.matches('Stalled|Fail|Error|Degraded|Invalid|Unhealthy|Rejected|Conflict|Missing|^Complete|^Finished')
      : c.status != 'Unknown' && !valueOr(c.reason, '').matches('(?i)wait|pending|progress(ing)?$|creating|initializing|paused|suspended') && (
        c.type in ['Succeeded', 'Valid', 'Validated', 'Accepted'] ||
        valueOr(c.reason, '').matches('^Err[A-Z]|(?i:fail(ed|ure|ing)|error|exception|invalid|denied|reject|forbidden|unauthorized|notfound|timeout|timedout|exceeded|backoff|conflict|degraded)') ||
        valueOr(c.message, '').matches('(?i)\\b(failed|error|unable to|cannot|invalid)\\b'))))

  # The words with which a status names its phase, as in phase: Failed, updateStatus: failed or state: {phase: Failed}.
  # A longer text is a message, unless it opens with the word.
  - name: phaseKeys
    expression: >-
      status.filter(key, key.matches('^(phase|state|status|health)$|(Phase|State|Status)$') &&
      !key.matches('^(desired|target|last|previous|prev)'))
  - name: words
    expression: >-
      variables.phaseKeys.map(key, type(status[key]) != type({}) ? [key, status[key]] :
      [key, valueOr(status[key].phase, valueOr(status[key].state, valueOr(status[key].status, 0)))])
      .filter(pair, type(pair[1]) == type('') && (size(pair[1]) < 40 || pair[1].matches('(?i)^(error|failed)\\b')))
      .map(pair, pair[0] + ': ' + pair[1])
  - name: failedWords
    expression: >-
      variables.words.filter(word, !word.matches('(?i)\\b(no|not|without) ?(error|fail)') &&
      word.matches('(?i)(failed|failure|error|errored|degraded|invalid|rejected|denied|crashloop|unhealthy|broken)|: (red|lost|fail|failing|aborted|timed.?out)$'))
  - name: waitingWords
    expression: >-
      variables.ready ? [] : variables.words.filter(word, word.matches(
      '(?i)(pending|waiting|in.?progress|progressing|not.?ready|unready|unavailable|: (yellow|queued|offline|disconnected)$|(creat|provision|initiali[sz]|updat|upgrad|start|stopp|deploy|install|reconcil|build|scal|configur|prepar|migrat|expand)ing)'))
  # An error in a field of its own is often kept after it is over, so it counts only where nothing else is said.
  - name: errorFields
    expression: >-
      variables.ready || valueOr(status.ready, false) == true || size(variables.words) > size(variables.waitingWords) ? [] :
      ['error', 'errorMessage', 'failureReason', 'failureMessage', 'errors', 'validationErrors'].filter(key, key in status)
      .map(key, [key, type(status[key]) == type([]) && size(status[key]) > 0 ? status[key][0] : status[key]])
      .map(pair, type(pair[1]) == type({}) ? [pair[0], valueOr(pair[1].message, '')] : pair)
      .filter(pair, type(pair[1]) == type('') && pair[1] != '').map(pair, pair[0] + ': ' + pair[1])
  - {name: troubleWords, expression: "size(variables.failedWords) > 0 ? variables.failedWords : variables.waitingWords"}
  # Flags and counts that say that it is not there yet.
  - name: shortfalls
    expression: >-
      variables.ready ? [] :
      ['ready', 'readyToUse', 'healthy', 'valid'].filter(key, valueOr(status[key], true) in [false, 'False', 'false']).map(key, key + ': false') +
      ['readyReplicas', 'availableReplicas'].filter(key, type(valueOr(status[key], '')) == type(0) &&
      type(valueOr(status.replicas, '')) == type(0) && status[key] < status.replicas)
      .map(key, key + ': ' + string(status[key]) + ' of ' + string(status.replicas))

  # Stalled=True for an older generation is still Failed to kstatus. Here it waits, like any other stale error.
  failed: size(variables.errors) + size(variables.failedWords) + size(variables.errorFields) > 0
  grace:
    period: 5m
    since: variables.errors[0].lastTransitionTime
    unless: variables.errors.exists(c, c.type == 'Stalled')
  # celhealth:ignore no-evidence because a guess must not hold up an object that says nothing
  current: size(variables.negative) + size(variables.waitingWords) + size(variables.shortfalls) == 0
  # A map has no order, so of several words the first in the alphabet is shown.
  message: >-
    'no rule covers this kind, so this is a guess: ' + (
    (size(variables.errors) > 0 ? variables.errors : variables.negative).map(c, c.type + '=' + c.status +
      (valueOr(c.reason, '') == '' ? '' : ' (' + c.reason + ')') + (valueOr(c.message, '') == '' ? '' : ': ' + c.message)) +
    variables.troubleWords.filter(word, variables.troubleWords.all(other, word <= other)).map(word,
      word + (type(valueOr(status.message, 0)) == type('') && status.message != '' ? ': ' + status.message : '')) +
    variables.errorFields + variables.shortfalls +
    [variables.ready ? 'Ready=True' : 'its status reports no trouble'])[0]
