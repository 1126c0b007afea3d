name: Installers

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run build
      - name: Fetch Electron
        run: node node_modules/electron/install.js
      - name: Let Electron's sandbox start from node_modules
        if: runner.os == 'Linux'
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
      # Playwright drives Electron through --inspect, which the installers' fuses turn off, so this comes first.
      - name: Smoke test in Electron
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} npm run e2e -- electron
        env:
          BELAY_REQUIRE_ELECTRON: '1'
      - name: Build the installer
        run: npm run installer -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      # A backup shows that SQLite loads from the archive, on the main thread and on the backup's own.
      - name: Start the installed deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          export BELAY_HOME="$RUNNER_TEMP/home"
          node bin/belay.js replay test/conformance/cases/prowess-climb.json --into played.belay >/dev/null
          xvfb-run timeout 30 /opt/Belay/belay played.belay >output.txt || test $? = 124
          grep 'open in its window' output.txt
          ls "$BELAY_HOME"/backups/*/*.belay
      - uses: actions/upload-artifact@v4
        with:
          name: belay-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
