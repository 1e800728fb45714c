# Runs every check, for pull requests and for the workflows that publish.
name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # On Debian, scripts/test installs PostgreSQL and the three browsers itself.
    container:
      image: rust:bookworm
      options: --init --shm-size 2g
    timeout-minutes: 60
    env:
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox refuses a home folder that is not its user's, as the one that GitHub mounts is not.
      - run: chown root "$HOME"
      - run: scripts/test
