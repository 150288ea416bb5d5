name: Set up
description: Installs Node, pnpm and the locked dependencies.

inputs:
  node:
    description: The version of Node.
    default: "24"

runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v4
    - uses: actions/setup-node@v5
      with:
        node-version: ${{ inputs.node }}
    - run: pnpm install --frozen-lockfile
      shell: bash
