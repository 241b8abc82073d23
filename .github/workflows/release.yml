# Makes a release from a tag such as v0.1.0, for x86-64 and arm64: the images, the Debian packages, the
# bundles and the Python wheel. It has been checked with actionlint, but never run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  files:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package && scripts/bundle
      - name: Check the version, and the hash of every built-in scenario
        run: |
          test "$(build/bin/formicary --version)" = "formicary ${GITHUB_REF_NAME#v}"
          build/bin/formicary devices --check
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.runner }}
          path: |
            build-packages/*.deb
            build-packages/*.tar.gz
          if-no-files-found: error

  wheel:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: |
          python3 -m pip wheel --no-deps --wheel-dir wheels ./proto/python
          ls "wheels/formicary-${GITHUB_REF_NAME#v}"-*.whl
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: wheels/*.whl

  images:
    needs: [files, wheel]
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, architecture: amd64}
          - {runner: ubuntu-24.04-arm, architecture: arm64}
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME
          docker build --tag "$image-$ARCHITECTURE" .
          docker build --tag "$image-gpu-$ARCHITECTURE" --target gpu .
          docker run --rm "$image-$ARCHITECTURE" devices
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push "$image-$ARCHITECTURE"
          docker push "$image-gpu-$ARCHITECTURE"

  publish:
    needs: images
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - name: Give each image one name for both architectures
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          for variant in "" -gpu; do
            image=ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME$variant
            docker buildx imagetools create --tag "$image" "$image-amd64" "$image-arm64"
          done
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --draft --notes "See CHANGELOG.md."
