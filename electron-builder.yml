appId: app.nonet.desktop
productName: Nonet
copyright: Copyright © 2026 The Nonet authors
artifactName: Nonet-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: assets
# Releases are attached by the workflow, and the app never looks for updates.
publish: null

files:
  - out/**
  - '!out/**/{licenses.json,sources.sha256}'
  - '!node_modules/node-addon-api/**'
  - '!node_modules/better-sqlite3/{build,deps,src,prebuilds}/**'
  - node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node
# better-sqlite3 uses Node-API, so its own binaries fit any Electron.
npmRebuild: false
electronLanguages: [en-US, en-GB, en, en_GB]

electronFuses:
  # The `nonet` command runs on the app's own Node; see docs/security.md.
  runAsNode: true
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse voids the ad-hoc signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true

fileAssociations:
  - { ext: sdk, name: Sudoku puzzle, mimeType: application/x-sudoku-sdk, role: Viewer }
  - { ext: sdm, name: Sudoku collection, mimeType: application/x-sudoku-sdm, role: Viewer }
  - { ext: ss, name: Simple Sudoku puzzle, mimeType: application/x-sudoku-ss, role: Viewer }
  - {
      ext: opensudoku,
      name: OpenSudoku collection,
      mimeType: application/x-opensudoku,
      role: Viewer,
    }

win:
  icon: icons/256x256.png
  target: [nsis, portable]
  extraFiles: [{ from: tools/packaging/nonet.cmd, to: bin/nonet.cmd }]
nsis:
  artifactName: Nonet-${version}-win-${arch}-setup.${ext}
  oneClick: false
  # electron-builder registers file associations only in an install for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
portable:
  artifactName: Nonet-${version}-win-${arch}-portable.${ext}

mac:
  icon: icons/1024x1024.png
  category: public.app-category.puzzle-games
  target: [{ target: dmg, arch: [x64, arm64] }]
  extraResources: [{ from: tools/packaging/nonet, to: bin/nonet }]

linux:
  icon: icons
  executableName: nonet
  category: Game;LogicGame
  maintainer: The Nonet authors
  synopsis: Play, check, learn and solve Sudoku, offline
  target: [AppImage, deb, tar.gz]
  extraFiles: [{ from: tools/packaging/nonet, to: bin/nonet }]
