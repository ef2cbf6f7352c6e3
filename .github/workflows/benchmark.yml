name: Benchmark
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  benchmark:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # The baseline's ratios were taken on this version of V8.
          node-version: 20
      - run: npm run bench -- --quick --check
      - if: ${{ !cancelled() }}
        run: cat reports/benchmark/summary.md >> "$GITHUB_STEP_SUMMARY"
