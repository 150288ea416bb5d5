# Opens a pull request when Gotify's newest release has another API document than ours.
name: Pull Gotify

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions: {}

concurrency: pull-gotify

jobs:
  pull:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      actions: write # to start CI, which a pull request made with the job's token does not
    env:
      OVERLAY: specs/gotify/gotify.overlay.yaml
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Find the newest release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag=$(gh api repos/gotify/server/releases/latest --jq .tag_name)
          if [[ ! $tag =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::Gotify's newest tag is not a plain version."
            exit 1
          fi
          echo "TAG=$tag" >> "$GITHUB_ENV"
      - name: Pull and generate
        # The document is someone else's text. This step has no token, and the report travels only as a file.
        run: |
          node packages/generator/scripts/build.mjs --no-types
          opmint() { node packages/generator/bin/opmint.js "$@"; }
          opmint pull "$OVERLAY" --from "https://raw.githubusercontent.com/gotify/server/$TAG/docs/spec.json"
          # When gen stops, its report says what to fix, and that is worth a pull request too.
          opmint gen "$OVERLAY" --draft --format markdown > "$RUNNER_TEMP/report.md" || test -s "$RUNNER_TEMP/report.md"
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          branch="gotify/$TAG"
          if git diff --quiet -- specs/gotify/gotify.openapi.json; then exit 0; fi
          if [[ $(gh pr list --head "$branch" --state all --json number --jq length) != 0 ]]; then exit 0; fi
          {
            echo "Run opmint review, without which CI fails on any draft, then add a changeset for the step below."
            echo
            head -c 60000 "$RUNNER_TEMP/report.md"
          } > "$RUNNER_TEMP/body.md"
          gh auth setup-git
          git switch --create "$branch"
          git add specs/gotify packages/gotify-mcp
          git -c "user.name=github-actions[bot]" -c "user.email=41898282+github-actions[bot]@users.noreply.github.com" \
            commit --message "Update to Gotify $TAG"
          git push --force origin "$branch"
          gh pr create --head "$branch" --title "Update to Gotify $TAG" --body-file "$RUNNER_TEMP/body.md"
          gh workflow run ci.yml --ref "$branch"
