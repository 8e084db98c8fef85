# What run and windows share.

step() { printf '\n== %s (%d:%02d)\n' "$*" $((SECONDS / 60)) $((SECONDS % 60)); }

# Installs those Debian packages, and what both scripts need, unless they are all there.
need() {
    local packages=("$@" python3-venv) sudo
    command -v npm >/dev/null || packages+=(npm)
    if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null \
        | grep -cx installed)" != "${#packages[@]}" ]; then
        sudo=$([ "$(id -u)" = 0 ] || echo sudo)
        $sudo apt-get update -qq
        $sudo env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
    fi
}

# Takes a Python that has the tests' dependencies, and an archive.
try_download() { LABYRINT_DOWNLOAD=$2 "$1" -m pytest -q -n0 .ci/test_download.py; }
