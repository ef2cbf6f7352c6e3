name: Release
on: workflow_dispatch
permissions:
  contents: read
concurrency: release
jobs:
  rehearse:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm test
      - run: CHROMIUM="$(command -v google-chrome)" npm run rehearse

  # A job of its own, so that the tools which the rehearsal fetches never hold the right to publish.
  publish:
    needs: rehearse
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # pnpm publishes through npm, whose trusted publishing needs version 11.5.1 or later.
          node-version: 24
      - run: npm run setup
      - name: Name this repository in each package, as trusted publishing requires
        run: >-
          npx pnpm -r exec npm pkg set repository.type=git
          "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Publish
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          npm run release
          git push --tags
