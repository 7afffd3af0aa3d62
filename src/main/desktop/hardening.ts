import { app, type Session } from 'electron'

/** `origin` is where the page comes from. Nothing else may be fetched, opened or permitted. */
export function harden(origin: string): void {
  app.on('session-created', (session: Session) => {
    // Without this, Chromium on Linux downloads a dictionary even when spell checking is off.
    session.setSpellCheckerLanguages([])
    session.setSpellCheckerEnabled(false)
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
    session.setPermissionCheckHandler(() => false)
    session.on('will-download', (event) => event.preventDefault())
    session.webRequest.onBeforeRequest(
      { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
      ({ url }, decide) => decide({ cancel: !url.replace(/^ws/, 'http').startsWith(`${origin}/`) }),
    )
  })

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}
