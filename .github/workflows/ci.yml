name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        part: [main, slow, browsers, corpus-c, corpus-scripts, ordinary]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: .ci/run ${{ matrix.part }}

  # Both commits are timed on the same runner, one after the other.
  speed:
    if: github.event.pull_request.base.sha || !github.event.created
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git checkout --detach "$BASE" && cargo bench --locked -- --save-baseline base
      - run: git checkout --detach "$GITHUB_SHA" && cargo bench --locked -- --baseline-lenient base

  native:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.11
            3.13
      - run: cargo test --locked --workspace --no-fail-fast
      - run: cargo test --locked --workspace --test cli languages -- --ignored --skip kotlin
