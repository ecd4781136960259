#!/usr/bin/env bash
# Builds, serves and checks Tictac. See usage below.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'END'
Usage: ./build.sh [COMMAND]

  (none)           build everything into dist/; needs Go, and npm for Python in the page
  serve [ADDRESS]  build, then serve the site on ADDRESS (127.0.0.1:8000)
  release          also build the command line for Linux, macOS and Windows, in dist/release/
  test             run every test: native, under wasm and in a browser
  browsers         try the site in WebKit and Firefox
  lint             run the linters and type checks
  bench [PATTERN]  measure speed and size; PATTERN picks sections by title
END
}

# shellcheck source=.ci/tools.sh
source .ci/tools.sh

# build [FLAG...] ends the script, so that a signal to it reaches the server.
build() {
  npm_install web || echo "Python and its editor are left out of the site: fetching them needs a working npm."
  go build -buildvcs=false -o .ci/bin/mksite ./app/internal/dev/site/mksite
  exec .ci/bin/mksite "$@"
}

run_tests() {
  need_browser
  need_node_tools
  # The browser tests take longest, so they start first. Each often waits, so two share a core.
  go test -timeout 50m -parallel $((2 * $(getconf _NPROCESSORS_ONLN))) ./app/internal/dev/e2e ./...
  echo "The engine, and the seeds of what samples and learns, under wasm:"
  # Go's wasm runtime has room for only a few kilobytes of environment.
  local in_node
  in_node="env -i 'PATH=$PATH' '$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"
  GOOS=js GOARCH=wasm go test -short -exec "$in_node" ./engine/...
  GOOS=js GOARCH=wasm go test -run Everywhere -exec "$in_node" ./app/internal/learn ./app/internal/search/mcts
}

lint() {
  need_shellcheck
  need_python_checkers
  need_node_tools
  need_staticcheck

  echo "gofmt"
  local unformatted
  unformatted=$(gofmt -l app engine)
  [ -z "$unformatted" ] || fail "run gofmt -w on: $unformatted"

  echo "line lengths"
  if find app engine web -name node_modules -prune -o \( -name '*.go' -o -name '*.js' -o -name '*.css' \) \
    -exec expand -t 2 {} + |
    LC_ALL=C.UTF-8 grep -E '^.{121}'; then
    fail "those lines are over 120 columns"
  fi

  echo "go vet and staticcheck, native"
  go vet -tags browsers ./...
  .ci/bin/staticcheck -tags browsers ./...

  echo "go vet and staticcheck, js/wasm"
  local in_the_page
  in_the_page=$(GOOS=js GOARCH=wasm go list -deps -f '{{with .Module}}{{if .Main}}{{$.ImportPath}}{{end}}{{end}}' ./app)
  GOOS=js GOARCH=wasm xargs go vet <<<"$in_the_page"
  GOOS=js GOARCH=wasm xargs .ci/bin/staticcheck <<<"$in_the_page"

  echo "shellcheck"
  shellcheck build.sh .ci/run .ci/tools.sh app/internal/dev/site/gradescope/*

  echo "flake8 and mypy"
  # CS50 names a constant O. A note for the linter would only puzzle a student who opens the starter.
  flake8 --max-line-length 120 --per-file-ignores '*/starters/tictactoe.py:E741' app
  find app -name '*.py' -not -path '*/testdata/*' -exec mypy --strict --python-version 3.9 --cache-dir /dev/null {} +

  echo "eslint and tsc"
  .ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs --max-warnings 0 .
  .ci/node_modules/.bin/tsc --project .ci/tsconfig.page.json
  .ci/node_modules/.bin/tsc --project .ci/tsconfig.workers.json
}

command -v go >/dev/null || fail "Go is not installed. Get it from https://go.dev/dl/"

case "${1-}" in
  "") build ;;
  release) build -release ;;
  serve) build -serve "${2:-127.0.0.1:8000}" ;;
  test) run_tests ;;
  browsers)
    need_other_browsers
    need_web_packages
    go test -count=1 -timeout 20m -tags browsers ./app/internal/dev/browsers
    ;;
  lint) lint ;;
  bench)
    need_browser
    need_web_packages
    (build)
    go run ./app/internal/dev/bench "${2-}"
    ;;
  help | -h | --help) usage ;;
  *)
    echo "build.sh: unknown command: $1" >&2
    usage >&2
    exit 2
    ;;
esac
