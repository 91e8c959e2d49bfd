name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, system: linux-x86_64, command: .ci/run }
          - { os: windows-latest, system: windows-x86_64, command: cargo test --locked }
          - { os: macos-latest, system: macos-arm64, command: cargo test --locked }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal -c rustfmt,clippy && rustup default 1.95
      - run: ${{ matrix.command }}
      - name: Pack the program
        if: github.ref_type == 'tag'
        env:
          FOLDER: arcade320-${{ github.ref_name }}-${{ matrix.system }}
        run: |
          cargo install --locked --no-track --path . --root "$FOLDER"
          cp -r README.md LICENSE-* docs assets/desktop "$FOLDER"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v6
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.system }}
          path: arcade320-*.tar.gz

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal -t wasm32-unknown-unknown && rustup default 1.95
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq binaryen zopfli
      - uses: actions/configure-pages@v5
        id: pages
      - run: web/build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - uses: actions/deploy-pages@v4
        id: deploy

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" arcade320-*.tar.gz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
