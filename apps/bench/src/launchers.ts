import { spawn } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Launcher } from './coordinator.js'

const QUIET = [
  '--headless',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

export const inNode: Launcher = (url, script) => {
  const child = spawn(process.execPath, ['--input-type=module'], {
    // A script from stdin looks for `webgpu` from here.
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    env: { ...process.env, COORDINATOR_URL: url },
    stdio: ['pipe', 'inherit', 'pipe'],
  })
  child.stdin.end(script)
  return { child }
}

/** What Chromium needs for WebGPU on Linux. Elsewhere it does no harm. */
export const WEBGPU_FLAGS = ['--enable-unsafe-webgpu', '--enable-features=Vulkan', '--disable-vulkan-surface']

export const SOFTWARE_FLAGS = ['--enable-unsafe-webgpu', '--enable-features=Vulkan', '--use-vulkan=swiftshader']

export function inChromium(browser: string, angle: string, more: readonly string[] = []): Launcher {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const flags = [
    ...QUIET,
    ...asRoot,
    '--enable-gpu',
    '--ignore-gpu-blocklist',
    `--use-angle=${angle}`,
    '--window-size=1280,900',
    ...more,
  ]
  return (url) => {
    const profile = mkdtempSync(join(tmpdir(), 'r3f-compute-bench-'))
    return {
      child: spawn(browser, [...flags, `--user-data-dir=${profile}`, url], { stdio: ['ignore', 'ignore', 'pipe'] }),
      // Its helper processes may still be writing there.
      cleanUp: () => rm(profile, { recursive: true, force: true, maxRetries: 10 }),
    }
  }
}
