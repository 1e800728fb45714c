# On a tag such as v0.2.0, makes a release with the site and a binary for each system.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  TAG: ${{ github.ref_name }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  pack:
    strategy:
      matrix:
        include:
          - { what: site, os: ubuntu-latest }
          # An older system, since a binary needs a C library as new as the one that built it.
          - { what: program, os: ubuntu-latest, container: 'rust:bookworm' }
          - { what: program, os: macos-latest }
          - { what: program, os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update --no-self-update stable && rustup default stable
      - run: scripts/pack ${{ matrix.what }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.what }}-${{ matrix.os }}
          path: target/packed/*
          if-no-files-found: error

  release:
    needs: [test, pack]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: packed
          merge-multiple: true
      - run: gh release create "$TAG" packed/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
