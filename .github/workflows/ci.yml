# Runs everything that a change must pass, on the oldest Node that is supported and on a newer one.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # Later images have no webkit2gtk-driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      matrix:
        node: ['20.19', '24']
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # The runner comes with Chrome, Firefox and Xvfb.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
