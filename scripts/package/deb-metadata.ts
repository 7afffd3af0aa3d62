import type { Manifest } from '../setup/project.mjs'

/**
 * The packages of the libraries that `readelf -d` lists for Electron. The `t64` names are those of
 * Debian 13 and Ubuntu 24.04, where plain `libasound2` may pick an OSS stand-in.
 */
const DEPENDS = [
  'libasound2t64 | libasound2',
  'libatk-bridge2.0-0t64 | libatk-bridge2.0-0',
  'libatk1.0-0t64 | libatk1.0-0',
  'libatspi2.0-0t64 | libatspi2.0-0',
  'libc6 (>= 2.25)',
  'libcairo2',
  'libcups2t64 | libcups2',
  'libdbus-1-3',
  'libexpat1',
  'libgbm1',
  'libgcc-s1',
  'libglib2.0-0t64 | libglib2.0-0',
  'libgtk-3-0t64 | libgtk-3-0',
  'libnspr4',
  'libnss3',
  'libpango-1.0-0',
  'libudev1',
  'libx11-6',
  'libxcb1',
  'libxcomposite1',
  'libxdamage1',
  'libxext6',
  'libxfixes3',
  'libxkbcommon0',
  'libxrandr2',
]

const RECOMMENDS = [
  // What the bundled typeface lacks.
  'fonts-noto-core',
  'fonts-noto-color-emoji',
  // The voices that say the words.
  'speech-dispatcher',
  'speech-dispatcher-espeak-ng',
  'espeak-ng',
  // Opens the log.
  'xdg-utils',
]

/** A tilde makes a pre-release sort before its release. */
export function debianVersion({ version }: Manifest): string {
  return version.replace('-', '~')
}

export function controlFile(manifest: Manifest, architecture: string, installedKibibytes: number): string {
  return `Package: ${manifest.name}
Version: ${debianVersion(manifest)}
Architecture: ${architecture}
Maintainer: ${manifest.author} <maintainers@${manifest.name}.invalid>
Installed-Size: ${installedKibibytes}
Depends: ${DEPENDS.join(', ')}
Recommends: ${RECOMMENDS.join(', ')}
Section: games
Priority: optional
Description: ${manifest.description}
 Guess the word letter by letter before the drawing is complete. Play the
 built-in lists or open your own. The game never uses the network.
`
}

export function desktopEntry({ name, productName, description }: Manifest): string {
  return `[Desktop Entry]
Type=Application
Name=${productName}
GenericName=Word game
Comment=${description}
Exec=${name} %f
Icon=${name}
Terminal=false
Categories=Game;LogicGame;
Keywords=word;letters;spelling;vocabulary;
StartupNotify=true
StartupWMClass=${productName}
`
}

export function copyrightFile({ name }: Manifest, licence: string): string {
  return `${licence}
The notices for the parts made by others are in /usr/lib/${name}:
  LICENSE.electron.txt     Electron
  LICENSES.chromium.html   Chromium and its components
  resources/licenses/      words, pictures, typefaces and npm packages
`
}
