# What the scripts in this folder share. Source it from the top of the checkout.
# shellcheck shell=sh

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Whether the version $1 is $2 or later.
at_least() {
    printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet
}

# The value of a key at the top of Cargo.toml.
package_field() {
    sed -n "s/^$1 = \"\(.*\)\"$/\1/p" Cargo.toml | head -n 1
}

# Where the Flatpak's runtime and SDK come from, as the address of a .flatpakrepo file.
# shellcheck disable=SC2034 # The scripts that source this use it.
runtime_repo=${SPILLWAY_RUNTIME_REPO:-https://flathub.org/repo/flathub.flatpakrepo}

# Makes the private folder $scratch, which goes when the script ends. GnuPG keeps its keys there too.
use_scratch_folder() {
    scratch=$(mktemp -d)
    export GNUPGHOME="$scratch"
    # A second Ctrl+C must not leave a key behind.
    trap 'trap "" INT TERM HUP; gpgconf --kill all || true; rm -rf "$scratch"' EXIT
}

# Puts a Rust that is new enough first on the path, and fails if none is installed.
# The user's own comes before the distribution's, which an older one from rustup may hide.
use_rust() {
    for rustc in "$(command -v rustc)" "$HOME/.cargo/bin/rustc" /usr/bin/rustc /usr/lib/rust-*/bin/rustc; do
        rust_version=$(RUSTUP_AUTO_INSTALL=0 "$rustc" --version 2>/dev/null | cut -d ' ' -f 2)
        if [ -x "${rustc%/*}/cargo" ] && at_least "$rust_version" "$(package_field rust-version)"; then
            [ "$rustc" = "$(command -v rustc)" ] || PATH=${rustc%/*}:$PATH
            return 0
        fi
    done
    return 1
}

# The cargo features that this system's libraries allow.
features() {
    if pkg-config --exists 'gtk4 >= 4.20' 'libadwaita-1 >= 1.8'; then
        echo modern
    fi
}

# Runs the desktop test programs $2 side by side, as each mostly waits, and fails if any of them does.
# $1 is options for cargo, and the rest is for the programs.
# shellcheck disable=SC2086 # The lists are meant to be split.
desktop_tests() {
    options=$1 programs=$2 jobs=''
    shift 2
    # shellcheck disable=SC2046 # Likewise.
    cargo test --locked $options --no-run $(printf -- '--test %s ' $programs) || return
    for program in $programs; do
        RUST_TEST_THREADS=${RUST_TEST_THREADS:-$(($(nproc) * 2))} \
            cargo test --locked $options --test "$program" -- "$@" &
        jobs="$jobs $!"
    done
    status=0
    for job in $jobs; do
        wait "$job" || status=1
    done
    return $status
}
