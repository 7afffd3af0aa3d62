import { availableParallelism, cpus, loadavg, release, totalmem } from 'node:os'
import { isRoot } from '../../setup/commands.mjs'
import { hasDisplay } from '../../setup/display.mjs'
import { installedManifest, PROJECT_ROOT, readIfPresent } from '../../setup/project.mjs'

/** Call this before a virtual display is started, or it will pass for the desktop's. */
export function describeMachine(): string {
  const system = /^PRETTY_NAME="?([^"\n]+)/m.exec(readIfPresent('/etc/os-release') ?? '')?.[1] ?? 'Linux'
  const gibibytes = (totalmem() / 2 ** 30).toFixed(0)
  return [
    `${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores, ${gibibytes} GiB`,
    `${system}, kernel ${release()}, on ${hasDisplay() ? "the desktop's display" : 'Xvfb with openbox'}`,
    `Electron ${installedManifest(PROJECT_ROOT, 'electron')?.version}, sandbox ${isRoot() ? 'off (root)' : 'on'}`,
    `Load average before the run: ${loadavg()[0]?.toFixed(2)}`,
  ].join('\n')
}
