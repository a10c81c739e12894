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
