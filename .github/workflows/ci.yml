name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    name: Checks on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: ["20.20", "22", "24"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          node: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Get the MCP registry's schema for server.json
        run: |
          module=$(go mod download -json github.com/modelcontextprotocol/registry@v1.8.21 | jq -r .Dir)
          echo "SERVER_JSON_SCHEMA=$module/internal/validators/schemas/2025-12-11.json" >> "$GITHUB_ENV"
      - name: Run the checks, the tests and the MCP conformance suite
        run: bash .ci/run
      - run: pnpm semver

  packages:
    name: Installs on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        # These come with npm 10 and npm 11.
        node: ["20.20", "24"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          node: ${{ matrix.node }}
      - run: pnpm build
      - run: pnpm test:pack

  gotify:
    name: Gotify ${{ matrix.tag }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        tag: ["3.1.1", "2.9.1"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Take the server out of Gotify's official image
        # The suite starts a server of its own on loopback, with its own settings and an empty database.
        env:
          IMAGE: ghcr.io/gotify/server:${{ matrix.tag }}
        run: |
          docker cp "$(docker create "$IMAGE"):/app/gotify-app" "$RUNNER_TEMP/gotify"
          echo "GOTIFY_BIN=$RUNNER_TEMP/gotify" >> "$GITHUB_ENV"
      - run: pnpm build
      - run: pnpm exec vitest run packages/gotify-mcp
