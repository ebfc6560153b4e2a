# The programs that the tests need beside Python: find each, or install it, or say how to.

tools=$root/.tools
PATH=$tools/bin:$PATH

has_redis() { has redis-server && has redis-cli; }
has_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; }
has_caddy() { has caddy; }
has_shellcheck() { has shellcheck; }
has_actionlint() { has actionlint; }
has_git() { has git; }
has_chromium() { has chromium || has chromium-browser || has google-chrome; }
has_old_firefox() { "$tools/firefox/bin/firefox" --version >/dev/null 2>&1; }
has_chinese_font() { [ "$(uname)" = Darwin ] || fc-list :lang=zh 2>/dev/null | grep -q .; }
has_compose() {
  docker compose version >/dev/null 2>&1 || docker-compose version --short 2>/dev/null | grep -qv '^1\.'
}

# The command that installs a tool with this system's package manager, if it has one that we know.
system_command() {
  for manager in apt-get dnf pacman brew; do
    has $manager || continue
    case $manager:$1 in
      apt-get:redis) packages=redis-server ;;
      apt-get:chinese_font) packages='fontconfig fonts-noto-cjk' ;;
      dnf:chinese_font) packages=google-noto-sans-cjk-fonts ;;
      pacman:chinese_font) packages=noto-fonts-cjk ;;
      apt-get:chromium) packages='chromium chromium-headless-shell' ;;
      dnf:shellcheck) packages=ShellCheck ;;
      apt-get:old_firefox) packages='libdbus-glib-1-2 libgtk-3-0 libx11-xcb1 libxtst6' ;;
      *:old_firefox) packages=dbus-glib ;;
      brew:node) packages=node ;;
      *:node) packages='nodejs npm' ;;
      *:compose) packages=docker-compose ;;
      *) packages=$1 ;;
    esac
    case $manager in
      apt-get) echo "${sudo}apt-get update -qq && ${sudo}apt-get install -qq --no-install-recommends $packages" ;;
      dnf) echo "${sudo}dnf install -y $packages" ;;
      pacman) echo "${sudo}pacman -S --needed --noconfirm $packages" ;;
      brew) echo "brew install $packages" ;;
    esac
    return
  done
}

from_system() {
  command=$(system_command "$1")
  [ -n "$command" ] || return 1
  # With no terminal, sudo has nobody to ask for a password.
  [ -z "$sudo" ] || [ -t 0 ] || has brew || sudo -n true 2>/dev/null || return 1
  say "Installing $1: $command"
  (eval "$command") >&2
}

# conda_install PREFIX PACKAGE...
conda_install() {
  prefix=$1
  shift
  for conda in micromamba mamba conda; do
    has $conda || continue
    say "Installing $* from conda-forge into $prefix"
    # This makes it an environment, which `create` will not do to a folder that holds another.
    mkdir -p "$prefix/conda-meta" && touch "$prefix/conda-meta/history"
    $conda install --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    return
  done
  return 1
}

from_conda() {
  case $1 in
    compose) conda_install "$tools" docker-compose ;;
    actionlint) conda_install "$tools" actionlint ;;
    node) conda_install "$tools" nodejs ;;
    *) return 1 ;;
  esac
}

# need TOOL DESCRIPTION. conda-forge comes first for the tools that stable systems lack, or have too old.
need() {
  "has_$1" && return
  [ "$(id -u)" = 0 ] && sudo= || sudo='sudo '
  from_conda "$1" || from_system "$1" || true
  hash -r
  "has_$1" && return
  command=$(system_command "$1")
  fail "The tests need $2 on PATH. Install it${command:+, for instance with: $command}"
}

# The oldest Firefox that the client supports. conda-forge has it, and the system has the libraries it needs.
need_old_firefox() {
  [ -x "$tools/firefox/bin/geckodriver" ] || conda_install "$tools/firefox" firefox=102 geckodriver=0.33 ||
    fail "The tests need Firefox 102, which micromamba, mamba or conda can install. Put one of them on PATH."
  need old_firefox "the libraries that Firefox uses"
}

set_up_node() {
  wanted=$(cat "$root/package.json" "$root/package-lock.json" | cksum)
  [ "$(cat "$root/node_modules/.installed" 2>/dev/null)" = "$wanted" ] && return
  say "Installing the JavaScript tools into $root/node_modules"
  (cd "$root" && npm ci --no-audit --no-fund) >&2
  echo "$wanted" >"$root/node_modules/.installed"
}
