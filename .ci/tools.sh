# Installs what .ci/run needs and the machine lacks. Programs from conda-forge are kept here:
conda_folder=${XDG_CACHE_HOME:-$HOME/.cache}/flipquine-ci

# conda_bin NAME PACKAGE...: prints the folder that holds those packages' programs.
conda_bin() {
    local prefix=$conda_folder/$1
    shift
    if [ ! -e "$prefix/complete" ]; then
        if ! type micromamba >/dev/null 2>&1; then
            echo ".ci/run: install micromamba and put it on PATH. It fetches $* from conda-forge." >&2
            return 1
        fi
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" \
            --override-channels --channel conda-forge "$@" >&2 || return
        touch "$prefix/complete"
    fi
    echo "$prefix/bin"
}

# conda_rust VERSION: prints the folder that holds that rustc and its cargo.
conda_rust() {
    [ -n "$1" ] && conda_bin "rust-$1" "rust=$1"
}

# The systems for which the crate is compiled but not run, and a Rust that conda-forge has for both.
other_targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
other_targets_rust=1.94

# conda_cross_rust: prints the folder that holds a cargo and a clippy for the other targets.
conda_cross_rust() {
    conda_bin "rust-$other_targets_rust-other-systems" \
        "rust=$other_targets_rust" "${other_targets[@]/#/rust-std-}"
}

# version_in FILE WORDS: prints the version that follows those words, on whichever lines they are.
version_in() {
    tr '\n' ' ' <"$1" | grep -oP "$2\K\d+\.\d+" && return
    echo ".ci/run: $1 names no version after \`$2\`" >&2
    return 1
}

install_test_tools() {
    if ! type vim vim.tiny nvim nvi busybox less tmux chromium chromedriver >/dev/null 2>&1; then
        local as_root=
        [ "$(id -u)" = 0 ] || as_root=sudo
        $as_root apt-get update -qq
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
            vim vim-tiny neovim nvi busybox less tmux chromium chromium-driver
    fi
    if ! type firefox geckodriver >/dev/null 2>&1; then
        # Last on PATH, so that nothing else in that folder hides one of the system's programs.
        PATH=$PATH:$(conda_bin firefox firefox geckodriver)
    fi
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
}
