# shellcheck shell=bash
# Finds or installs what the checks need. build.sh and .ci/run source this file.

# The JavaScript tools are pinned in package.json.
staticcheck_version=v0.8.2
shellcheck_version=0.9.0 # Debian 12's

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

# install_debian WHAT PACKAGE... installs as root, and otherwise says how to.
install_debian() {
  local what=$1
  shift
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    fail "this needs $what. On Debian, run: sudo apt-get install $*"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

need_browser() {
  go run ./app/internal/dev/chrome/find && return
  [ -z "${CHROME-}" ] || exit 1
  install_debian "Chrome or Chromium, on PATH or named by CHROME" chromium
}

need_other_browsers() {
  local tool
  for tool in WebKitWebDriver xvfb-run xauth dbus-run-session firefox-esr; do
    command -v "$tool" >/dev/null && continue
    install_debian "WebKitGTK's driver, Xvfb, D-Bus and Firefox ESR" \
      webkit2gtk-driver xvfb xauth dbus-x11 firefox-esr
    return
  done
}

# The tests that run students' programs skip without these.
need_student_languages() {
  command -v javac >/dev/null || install_debian "a Java compiler" default-jdk-headless
  [ -x /usr/bin/python3 ] || install_debian "the system's Python 3" python3
  command -v g++ >/dev/null || install_debian "a C++ compiler" g++
}

need_python_checkers() {
  command -v flake8 >/dev/null && command -v mypy >/dev/null && return
  install_debian "flake8 and mypy" flake8 mypy
}

need_shellcheck() {
  command -v shellcheck >/dev/null || install_debian ShellCheck shellcheck
  [[ $(shellcheck --version) == *"version: $shellcheck_version"* ]] && return
  [ -z "${CI-}" ] || fail "CI needs ShellCheck $shellcheck_version; see .ci/tools.sh"
  echo "Note: CI uses ShellCheck $shellcheck_version, whose findings may differ from this one's."
}

need_staticcheck() {
  GOBIN="$PWD/.ci/bin" go install "honnef.co/go/tools/cmd/staticcheck@$staticcheck_version"
}

# npm_install FOLDER fetches what its lock file names, unless that is there. It leaves all of it or none.
npm_install() {
  local installed=$1/node_modules/installed-lock.json
  cmp -s "$1/package-lock.json" "$installed" && return
  if command -v npm >/dev/null && npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund --loglevel error; then
    cp "$1/package-lock.json" "$installed"
  else
    rm -rf "$1/node_modules"
    return 1
  fi
}

need_npm() {
  command -v npm >/dev/null || install_debian "Node.js and npm" nodejs npm
}

# The editor and Python, which the site can be built without, but not checked.
need_web_packages() {
  need_npm
  npm_install web || fail "npm could not fetch the packages of web/package.json"
}

# The tools live in a dot folder, which ./... never enters.
need_node_tools() {
  need_web_packages
  npm_install .ci || fail "npm could not fetch the packages of .ci/package.json"
}
