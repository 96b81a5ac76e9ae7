# shellcheck shell=bash

# Installs from Debian whichever programs are missing. Each argument is PROGRAM, or PROGRAM:PACKAGES.
need() {
  local wanted packages missing=()
  for wanted in "$@"; do
    read -ra packages <<<"${wanted#*:}"
    command -v "${wanted%%:*}" >/dev/null || missing+=("${packages[@]}")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
  fi
}
