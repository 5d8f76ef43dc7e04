- apiVersion: example.com/v1
  kind: WidgetClass
  # This kind has no status.
  # celhealth:ignore no-evidence
  current: 'true'
