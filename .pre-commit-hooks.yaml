# Hooks for pre-commit. They run the programs that are on the PATH, each of which
# uses all cores itself. docs/installing.md shows a configuration.

- id: ptx-as
  name: check PTX
  description: Refuses PTX that does not assemble.
  entry: ptx-as -filetype=null
  language: system
  files: \.ptx$
  require_serial: true

- id: ptx-lint
  name: lint PTX
  description: Finds bugs in PTX that assembles.
  entry: ptx-lint
  language: system
  files: \.ptx$
  require_serial: true

- id: ptx-format
  name: format PTX
  description: Lays out PTX in place.
  entry: ptx-format -i
  language: system
  files: \.ptx$
  require_serial: true
