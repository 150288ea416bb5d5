# Publishes each package whose version is not on npm yet. docs/releasing.md has the steps before it.
name: Release

on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  publish:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: write # for the tags
      id-token: write # for provenance and trusted publishing
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Refuse to publish ahead of a pending changeset
        run: |
          if compgen -G ".changeset/*.md"; then
            echo "::error::Run pnpm release:version and commit the result first."
            exit 1
          fi
      - run: pnpm gen:check
      - run: pnpm semver
      - run: pnpm build
      - run: pnpm test case-scripts
      - run: pnpm test:pack
      - name: Name this repository in each package, as provenance requires
        run: |
          for dir in packages/*; do
            (cd "$dir" && npm pkg set repository.type=git "repository.directory=$dir" \
              "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - name: Publish and tag
        env:
          NPM_CONFIG_PROVENANCE: "true"
          GIT_COMMITTER_NAME: github-actions[bot]
          GIT_COMMITTER_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com
        run: pnpm exec changeset publish
      - name: Push the tags
        # Also after a partial failure, for the packages that did go out.
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh auth setup-git
          git push origin --tags
