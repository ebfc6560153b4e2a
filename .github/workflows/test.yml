name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    # Ubuntu's Chromium is a snap, so the tests run on Debian, where scripts/test can install all that they need.
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/test

  containers:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: python3 -m venv .venv && .venv/bin/pip install --requirement requirements/test.txt --editable .
      - run: docker compose up --build --wait
      - name: Play a game, then back up and restore as the manual says
        run: .venv/bin/python -m tests.deploy.containers
      - if: failure()
        run: docker compose logs
