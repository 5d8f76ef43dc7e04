# OLM v1: github.com/operator-framework/operator-controller at df2c201d, api/v1 and internal/operator-controller.
# Basis: source

# Progressing stays True when all is well, so its reason decides. Installed stays True through a failed upgrade.
- &extension
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  lifecycle: true
  variables:
  - {name: done, expression: "reasonOf('Progressing') == 'Succeeded' && (isTrue('Installed') || isTrue('Serving'))"}
  failed: isFalse('Progressing') && reasonOf('Progressing') != 'Succeeded' || reasonOf('Progressing') == 'Retrying'
  grace: {period: 3m, unless: isFalse('Progressing')}
  deadline: {after: 3h}
  current: variables.done
  message: >-
    variables.done ? [messageOf('Installed'), 'ready'].filter(s, s != '')[0]
    : [messageOf('Progressing'), reasonOf('Progressing'), 'not ready yet'].filter(s, s != '')[0]
- <<: *extension
  kind: ClusterCatalog
  suspended: {when: "reasonOf('Serving') == 'UserSpecifiedUnavailable'", status: Current}
