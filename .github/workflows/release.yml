name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      # A learner's laptop may not have Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      NAME: meltgrid-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --manifest-path crates/cli/Cargo.toml --out wheels
      - name: Try the wheel
        run: |
          pip install --no-index --find-links wheels meltgrid
          test "$(meltgrid --version)" = "meltgrid ${GITHUB_REF_NAME#v}"
          meltgrid stress iceberg docs/examples/iceberg/right.c --budget 1
      - name: Pack the wheel's executable as a plain archive
        run: |
          mkdir "$NAME" archives
          python -m zipfile --extract wheels/*.whl unpacked
          cp unpacked/*.data/scripts/meltgrid* README.md LICENSE "$NAME"
          chmod +x "$NAME"/meltgrid*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: |
            wheels
            archives

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes wheels/* archives/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
