# Finding and installing what the checks need. They source this file.

# The exit status of a check that lacks something, and so did not run.
SKIPPED=77

# Where tools that Debian lacks are installed.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/outflank

# Debian keeps gtp-rhino and pgbouncer off some users' PATH.
export PATH="$PATH:/usr/games:/usr/sbin"

has() { command -v "$1" >/dev/null; }

is_installed() {
  case $1 in
    chromium-headless-shell)
      [ -n "${CHROMIUM:-}" ] || has "$1" || has chromium || has chromium-browser || has google-chrome ;;
    grhino) has gtp-rhino ;;
    postgresql) has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null ;;
    webkit2gtk-driver) [ -n "${WEBKIT_DRIVER:-}" ] || has WebKitWebDriver ;;
    xvfb) has xvfb-run ;;
    *) has "$1" ;;
  esac
}

missing_among() { for package in "$@"; do is_installed "$package" || echo "$package"; done | sort -u | xargs; }

# Installs what it can of these packages: Debian's only as root.
install_packages() {
  local missing apt=(apt-get -qq -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
  missing=$(missing_among "$@")
  if [ -n "$missing" ] && [ "$(id -u)" = 0 ] && has apt-get; then
    echo "Installing $missing"
    "${apt[@]}" update
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive "${apt[@]}" install -y --no-install-recommends $missing >/dev/null
  fi
  if [[ " $* " = *" npm "* ]] && has npm; then
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
  fi
}
