name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        # Only Linux has a software OpenGL on these runners, so only it runs the suites that draw.
        include:
          - target: linux
            runner: ubuntu-24.04
            cache: ~/.cache
            suites: lint rust godot editor pixels shots export
          - target: windows
            runner: windows-2022
            cache: ~/AppData/Local
            suites: lint rust godot editor export
          - target: macos
            runner: macos-15
            cache: ~/Library/Caches
            suites: lint rust godot editor export

    steps:
      - uses: actions/checkout@v5

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      # A later clippy has lints of its own, so the version is pinned.
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
          rustup default 1.95.0

      - name: Install a display, and the linker for an old glibc
        if: matrix.target == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb libgl1 libgl1-mesa-dri libglx-mesa0 \
            libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
          python -m pip install cargo-zigbuild ziglang

      - name: Add both of the Mac's processors
        if: matrix.target == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin

      - name: Keep Godot, its templates and the fonts
        uses: actions/cache@v4
        with:
          path: ${{ matrix.cache }}/dungeon-sweeper/downloads
          key: downloads-${{ matrix.target }}-${{ hashFiles('rust/xtask/src/download/pins.rs') }}

      - name: Test
        env:
          SUITES: ${{ matrix.suites }}
        run: |
          failed=0
          for suite in $SUITES; do
            cargo xtask test --official "$suite" || failed=1
          done
          exit "$failed"

      - name: Export
        if: ${{ !cancelled() }}
        run: cargo xtask export --official --target ${{ matrix.target }}

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: dungeon-sweeper-${{ matrix.target }}
          path: target/dist/dungeon-sweeper-${{ matrix.target }}-*
          compression-level: 0
          if-no-files-found: error
