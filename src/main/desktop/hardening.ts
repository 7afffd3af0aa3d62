import { app, type Session } from 'electron'

/** `origin` is where the page comes from. Nothing else may be fetched, opened or permitted. */
export function harden(origin: string): void {
  // No host resolves, for the page or for Chromium itself, except that of the development server.
  const exception = origin.startsWith('http') ? `, EXCLUDE ${new URL(origin).hostname}` : ''
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`)

  app.on('session-created', (session: Session) => {
    // Without this, Chromium on Linux downloads a dictionary even when spell checking is off.
    session.setSpellCheckerLanguages([])
    session.setSpellCheckerEnabled(false)
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
    session.setPermissionCheckHandler(() => false)
    session.on('will-download', (event) => event.preventDefault())
  })

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}
