# Piraeus Operator: github.com/piraeusdatastore/piraeus-operator at 0ef3228, pkg/conditions and internal/controller.
# Basis: source

# Available and Configured report errors until LINSTOR's controller is up, which takes some minutes.
- &linstor
  apiVersion: piraeus.io/v1
  kind: LinstorCluster
  lifecycle: true
  variables:
  - {name: unmet, expression: "['Applied', 'Available', 'Configured'].filter(t, !isTrue(t))"}
  - {name: errors, expression: "variables.unmet.filter(t, isFalse(t))"}
  failed: size(variables.errors) > 0
  grace: {period: 5m, since: "sinceOf(variables.errors[0])"}
  deadline: {after: 3h}
  current: size(variables.unmet) == 0
  message: >-
    ((variables.errors + variables.unmet).map(t, [messageOf(t), 'not ' + t.lowerAscii()].filter(s, s != '')[0]) +
    ['ready'])[0]
- {<<: *linstor, kind: LinstorSatellite}
