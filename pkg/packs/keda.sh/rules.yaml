# KEDA v2.20.2: github.com/kedacore/keda, apis/keda/v1alpha1, controllers/keda and pkg/scaling/executor.
# KEDA reports Ready between a reconcile and the next poll of a failing trigger. Only a History that saw the failure sees through that.
# Basis: recording (KEDA v2.20.2)

# The conditions have no generation and, at present, no time.
# Audit old-error: Ready stays True beside Fallback and HPAActive, which KEDA rewrites as it serves metrics and polls
- &scaled
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  lifecycle: true
  variables:
  - {name: paused, expression: "isTrue('Paused')"}
  # Each reconcile sets Ready without asking the triggers. Active is Unknown until their first poll, and False only
  # means that there is no load.
  - name: polled
    expression: "!valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Active' && valueOr(c.status, '') == 'Unknown')"
  # The condition that reports a failure. Fallback means that a trigger is failing, and HPAActive=False that the HPA
  # gets no metrics, as happens briefly after a rollout.
  - name: fault
    expression: >-
      isFalse('Ready') || reasonOf('Ready') == 'PartialTriggerError' ? 'Ready'
      : variables.paused ? '' : isTrue('Fallback') ? 'Fallback' : isFalse('HPAActive') ? 'HPAActive' : ''
  # The one edit that the status can show.
  - name: newTrigger
    expression: >-
      valueOr(status.triggersTypes, '') != '' && valueOr(spec.triggers, []).exists(t, !(t.type in status.triggersTypes.split(',')))
  suspended: {when: variables.paused, status: Keep}
  failed: variables.fault != ''
  # A reconcile also wipes a trigger's error until the next poll, by default 30 seconds later.
  suppress:
    when: variables.fault == ''
    settle: 1s
    hiddenRetry: {when: "reasonOf('Ready').endsWith('TriggerError')", settle: 35s}
  grace: {period: 3m, since: sinceOf(variables.fault)}
  deadline: {after: 1h}
  current: isTrue('Ready') && (variables.paused || variables.polled && !variables.newTrigger)
  message: >-
    variables.fault != '' ? (messageOf(variables.fault) != '' ? messageOf(variables.fault) : 'a trigger or the HPA is failing')
    : !isTrue('Ready') ? 'waiting for KEDA to check it'
    : variables.paused ? 'scaling is paused'
    : variables.polled && !variables.newTrigger ? 'ready for scaling' : 'waiting for the first poll of its triggers'
  # A pause deletes the HPA. Older releases have no HPAActive, and stay Ready whatever the HPA says.
  causes:
  - &hpa
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    when: "!variables.paused"
    refs: valueOr(status.hpaName, '')
    effect: Hold
  # For a host with no rule for HPAs, since kstatus calls every one Current. ScalingDisabled is a target scaled to zero.
  - <<: *hpa
    where: "!isFalse(cause.status.conditions, 'ScalingActive') || reasonOf(cause.status.conditions, 'ScalingActive') == 'ScalingDisabled'"
    message: "reasonOf(cause.status.conditions, 'ScalingActive') + ': ' + messageOf(cause.status.conditions, 'ScalingActive')"
- {<<: *scaled, kind: ScaledJob, causes: []}
