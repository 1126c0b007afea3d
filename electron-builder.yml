appId: app.belay.desktop
icon: src/renderer/icon.svg
artifactName: belay-${version}-${os}-${arch}.${ext}
publish: null

# The packages under "dependencies" are added by themselves. SQLite's C source is not needed beside its binaries.
files:
  - out
  - LICENSE
  - '!**/node_modules/better-sqlite3/{deps,src}/**'
asarUnpack:
  - '**/*.node'
# better-sqlite3 ships one Node-API binary for each platform, which Node and Electron both load.
npmRebuild: false

fileAssociations:
  - ext: belay
    name: Belay campaign
    description: Belay campaign
    mimeType: application/x-belay
    role: Editor
    rank: Owner

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Flipping a fuse breaks Electron's own signature, and a pull request's build is not signed again.
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false
  # NSIS registers a file type only in an install for all users.
  perMachine: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  # Apple Silicon runs nothing unsigned, and an ad hoc signature cannot pass the hardened runtime's library check.
  identity: '-'
  hardenedRuntime: false

linux:
  # The deb sets Chromium's sandbox up as it installs. An AppImage would turn it off.
  target: deb
  category: Game
  maintainer: The Belay maintainers
  syncDesktopName: true
