appId: app.hangman.desktop
copyright: The Hangman contributors

# Vite bundles every package into out/, so there is no node_modules to ship or rebuild.
npmRebuild: false
files:
  - out/{main,preload,renderer,licenses}/**
  - resources/{cmaps,lists,pictures,dictionaries,licenses,icons}/**
  - resources/*.tsv
  - '!**/*.sha256'

# Outside the asar too, where people can read them.
extraResources:
  - from: resources/licenses
    to: licenses
  - from: out/licenses
    to: licenses/packages
  - from: LICENSE
    to: licenses/Hangman.txt

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # A pull request's build is not signed afterwards, and Apple silicon would refuse the broken signature.
  resetAdHocDarwinSignature: true

# There is no updater to publish for.
publish: null

# scripts/package/ makes the .deb and the archive from this folder. electron-builder's own targets for
# them download tools from GitHub.
linux:
  target: dir
  executableName: hangman-desktop
  icon: resources/icons

win:
  target: nsis
  executableName: hangman-desktop
  icon: resources/icons/256x256.png
nsis:
  artifactName: ${name}-${version}-windows-${arch}.${ext}
  oneClick: false
  allowToChangeInstallationDirectory: true
  differentialPackage: false

mac:
  target:
    - target: dmg
      arch: [x64, arm64]
  category: public.app-category.word-games
  icon: resources/icons/1024x1024.png
  # Setting fuses breaks Electron's signature, and Apple silicon runs nothing without one. An ad-hoc
  # signature needs no certificate, but does not work with the hardened runtime.
  identity: '-'
  hardenedRuntime: false
dmg:
  artifactName: ${name}-${version}-macos-${arch}.${ext}
  writeUpdateInfo: false
