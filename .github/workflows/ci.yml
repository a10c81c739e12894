# Runs the checks, builds the packages and, on a tag, publishes them.
# The work is all in the scripts, which can be run without GitHub.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Prepare the container
        run: &prepare |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates curl dbus-daemon git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  package:
    strategy:
      matrix:
        include:
          # The oldest system that the .deb is to install on.
          - kind: deb
            image: debian:12
          # For Flatpak 1.16. The build itself is in GNOME's SDK, from Flathub.
          - kind: flatpak
            image: debian:13
    runs-on: ubuntu-latest
    container:
      image: ${{ matrix.image }}
      # Flatpak makes a sandbox of its own.
      options: --privileged
    timeout-minutes: 60
    steps:
      - name: Prepare the container
        run: *prepare
      - uses: actions/checkout@v4
      - run: dbus-run-session build-aux/build-${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.kind }}
          path: target/dist/*.${{ matrix.kind }}
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [check, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.deb ./*.flatpak
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
