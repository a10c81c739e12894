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
    container:
      image: debian:12
      # The desktop tests share memory with their X servers, and leave processes to be reaped.
      options: --init --shm-size=1g
    timeout-minutes: 90
    steps:
      - name: Prepare the container
        run: &prepare |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates curl dbus-daemon git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  package:
    strategy:
      matrix:
        include:
          # The oldest system that the .deb is to install on.
          - kind: deb
            image: debian:12
            files: |
              target/dist/*.deb
              target/dist/spillway.tar.xz
          # For Flatpak 1.16. The build itself is in GNOME's SDK, from Flathub.
          - kind: flatpak
            image: debian:13
            files: target/dist/spillway.flatpak
    runs-on: ubuntu-latest
    container:
      image: ${{ matrix.image }}
      # Flatpak makes a sandbox of its own.
      options: --privileged
    timeout-minutes: 60
    steps:
      - name: Prepare the container
        run: *prepare
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: build-aux/release-notes "$GITHUB_REF_NAME"
      - run: dbus-run-session build-aux/build-${{ matrix.kind }}
      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ matrix.kind }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  # The only job that has the signing key. It compiles nothing, and uses only GitHub's own actions.
  publish:
    if: github.ref_type == 'tag'
    needs: [check, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # Each release builds on the site as the last one left it.
    concurrency: publish
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
          path: target/dist
      - id: pages
        uses: actions/configure-pages@v6
      - run: build-aux/build-site "$URL" target/dist target/publish
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          SPILLWAY_SIGNING_KEY: ${{ secrets.SPILLWAY_SIGNING_KEY }}
      # A second attempt needs another name, as Pages refuses to choose between two artifacts.
      - uses: actions/upload-pages-artifact@v5
        with:
          name: site-${{ github.run_attempt }}
          path: target/publish/site
      - uses: actions/deploy-pages@v5
        with:
          artifact_name: site-${{ github.run_attempt }}
      # The release exists already if this is a second attempt, or if the tag was made in GitHub's form.
      - run: |
          build-aux/release-notes "$TAG" >target/notes.md
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --notes-file target/notes.md
          gh release upload "$TAG" --clobber target/publish/spillway.flatpak target/dist/*.deb target/dist/spillway.tar.xz
        env:
          TAG: ${{ github.ref_name }}
          GH_TOKEN: ${{ github.token }}
