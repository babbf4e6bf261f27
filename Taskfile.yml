# Run with task, or without installing it: go tool -modfile=.ci/task/go.mod task NAME
version: "3"

tasks:
  default:
    cmd: "{{.TASK_EXE}} --list"
    silent: true

  build:
    desc: Build the four games into bin/
    cmd: go build -o bin/ ./cmd/...

  test:
    desc: Run the tests
    cmd: go test ./...

  lint:
    desc: Lint all code, tests too
    cmd: go tool -modfile=.ci/lint/go.mod golangci-lint run ./...

  bench:
    desc: Run the benchmarks, one package at a time
    cmd: go test -p 1 -run '^$' -bench . -timeout 60m {{.CLI_ARGS | default "./..."}}

  install:
    desc: Install the four games into GOBIN
    cmd: go install ./cmd/...

  dungeon:
    desc: Play dungeon
    cmd: go run ./cmd/dungeon {{.CLI_ARGS}}
    interactive: true

  sudoku:
    desc: Play sudoku
    cmd: go run ./cmd/sudoku {{.CLI_ARGS}}
    interactive: true

  vault:
    desc: Play vault
    cmd: go run ./cmd/vault {{.CLI_ARGS}}
    interactive: true

  monopoly:
    desc: Play monopoly
    cmd: go run ./cmd/monopoly {{.CLI_ARGS}}
    interactive: true
