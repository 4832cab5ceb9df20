# Builds the browser app and publishes it. In the repository's settings, Pages must have GitHub Actions as its source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian 12 with rustup.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: app/web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
