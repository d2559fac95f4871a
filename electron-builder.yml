appId: app.nonet.desktop
productName: Nonet
copyright: Copyright © 2026 The Nonet authors
artifactName: Nonet-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: assets
# Releases are attached by the workflow, and the app never looks for updates.
publish: null
toolsets:
  # The default runtime needs libfuse2, which current systems lack. This one is static.
  appimage: 1.0.3

files:
  - out/**
  - '!out/**/{licenses.json,sources.sha256}'
  - '!node_modules/node-addon-api/**'
  # Each system adds its own binary below: ${platform} here would be the build machine's.
  # There it must be a `filter`: a plain pattern can only take away from node_modules.
  - '!node_modules/better-sqlite3/{build,deps,src,prebuilds}/**'
# The LGPL asks that people can replace this library.
asarUnpack: [out/cli/files/libheif.*]
# better-sqlite3 uses Node-API, so its own binaries fit any Electron.
npmRebuild: false
# Chromium's own few words, under the names of Windows and Linux, and of macOS.
electronLanguages:
  [en-US, en-GB, en, en_GB, de, es, es-419, es_419, fr, ja, pt-BR, pt_BR, zh-CN, zh_CN]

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
  - ext: sdk
    name: Sudoku puzzle
    description: Sudoku puzzle
    mimeType: application/x-sudoku-sdk
    role: Viewer
  - ext: sdm
    name: Sudoku collection
    description: Sudoku collection
    mimeType: application/x-sudoku-sdm
    role: Viewer
  - ext: ss
    name: Simple Sudoku puzzle
    description: Simple Sudoku puzzle
    mimeType: application/x-sudoku-ss
    role: Viewer
  - ext: opensudoku
    name: OpenSudoku collection
    description: OpenSudoku collection
    mimeType: application/x-opensudoku
    role: Viewer

win:
  icon: icons/256x256.png
  target: [nsis, portable]
  files: [{ filter: ['node_modules/better-sqlite3/prebuilds/win32-${arch}.node'] }]
  extraFiles: [{ from: tools/packaging/nonet.cmd, to: bin/nonet.cmd }]
nsis:
  artifactName: Nonet-${version}-win-${arch}-setup.${ext}
  oneClick: false
  # electron-builder registers file associations only in an install for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
portable:
  artifactName: Nonet-${version}-win-${arch}-portable.${ext}
  # A folder for each launch, or a second one deletes the first's files. The typings say that
  # false does this; NsisTarget does it only for true.
  unpackDirName: true

mac:
  icon: icons/1024x1024.png
  category: public.app-category.puzzle-games
  target: [{ target: dmg, arch: [x64, arm64] }]
  minimumSystemVersion: '13.0'
  files: [{ filter: ['node_modules/better-sqlite3/prebuilds/darwin-${arch}.node'] }]
  extraResources: [{ from: tools/packaging/nonet, to: bin/nonet }]
  # Only under Open With: these belong to other programs.
  fileAssociations:
    - { ext: [xlsx, ods, rtf], name: Document with a Sudoku, role: Viewer, rank: Alternate }

linux:
  icon: icons
  executableName: nonet
  syncDesktopName: true
  category: Game;LogicGame
  # For Open With. Windows has no such list that would not also take the files over.
  mimeTypes:
    - application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
    - application/vnd.oasis.opendocument.spreadsheet
    - application/rtf
  maintainer: The Nonet authors
  synopsis: Play, check, learn and solve Sudoku, offline
  target: [AppImage, deb, tar.gz]
  files: [{ filter: ['node_modules/better-sqlite3/prebuilds/linux-${arch}.node'] }]
  extraFiles:
    - { from: tools/packaging/nonet, to: bin/nonet }
    # In the AppImage, this is copied over electron-builder's own.
    - { from: tools/packaging/linux/AppRun, to: AppRun }
deb:
  packageCategory: games
  depends:
    # The first two are what SQLite's binary was built against.
    - libc6 (>= 2.34)
    - libstdc++6 (>= 11)
    - libgtk-3-0t64 | libgtk-3-0
    - libasound2t64 | libasound2
    - libgbm1
    - libnss3
    - libudev1
    - libxss1
    - libxtst6
  recommends: [xdg-utils]
  afterInstall: tools/packaging/linux/after-install
  afterRemove: tools/packaging/linux/after-remove
  fpm: [tools/packaging/linux/simple-sudoku.xml=/usr/share/mime/packages/nonet-simple-sudoku.xml]
