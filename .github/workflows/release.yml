# On a tag, attaches what release/build makes to a release, and publishes the page.
# This has been checked by actionlint, but has not yet run. In the repository's settings, the source of Pages
# must be GitHub Actions, and the github-pages environment must allow these tags.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  linux:
    name: The page, Linux and Windows
    runs-on: ubuntu-latest
    # What is built on Debian 12 also runs on later systems.
    container: rust:1.96-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends zip gcc-mingw-w64-x86-64 \
            wine wine64 xvfb xauth openbox xdotool imagemagick mesa-vulkan-drivers libvulkan1
          rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
      - run: cargo test --locked
      - run: release/build
      - run: tests/wine/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            target/dist/*.*
            target/dist/SHA256SUMS
      - uses: actions/upload-pages-artifact@v4
        with: { path: target/dist/sightline-page }

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.96
      - run: release/build macos
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: target/dist }

  publish:
    needs: [linux, macos]
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v5
      - run: |
          grep macos macos/SHA256SUMS >>linux/SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes linux/* macos/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
