rules: [rules.yaml]
tests:
- {name: wrong on purpose, file: widget.yaml, expect: {status: Current}}
