name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A branch's runs take turns, and of those that wait only the latest is kept.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # a test builds the last release
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: python3 dev.py test --thorough
        env:
          SIM_CHROMIUM: google-chrome

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: python3 dev.py build
        env:
          SIM_CONTACT: ${{ github.server_url }}/${{ github.repository }}/issues
          SIM_RELAY: ${{ vars.SIM_RELAY }}
          SIM_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      # An old run can still be started again by hand, and must not replace a newer site.
      - id: newest
        run: |
          tip=$(git ls-remote --exit-code origin "$GITHUB_REF")
          echo "commit=${tip%%[[:space:]]*}" >> "$GITHUB_OUTPUT"
      - id: deploy
        if: steps.newest.outputs.commit == github.sha
        uses: actions/deploy-pages@v5
