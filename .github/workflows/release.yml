# Builds the downloads. A tag such as v1.2.0 also puts them in a draft release.
name: Build the downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python -m pip install .
      - name: The tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$(labyrint --version)" = "labyrint ${GITHUB_REF_NAME#v}"
      - run: labyrint site "$RUNNER_TEMP/site"
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: ${{ runner.temp }}/site

  build:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        # A Linux download runs on systems as new as the one that built it, so that one is old.
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: ${{ runner.temp }}/site
      - run: python packaging/build.py --site "$RUNNER_TEMP/site"
      - name: It prints
        run: dist/*/labyrint* print b4x4-a -o "$RUNNER_TEMP/maze.pdf"
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Labyrint ${GITHUB_REF_NAME#v}" Labyrint-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
