import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import type { Section } from '../report.js'
import type { Order } from './page.js'

/** page.ts, bundled by cli.js. */
declare const PAGE_SCRIPT: string

const QUIET = [
  '--headless',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]
// Isolation gives performance.now() its full resolution.
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }
const PATIENCE = 8 * 60_000

/** Serves the page on this machine, opens it in a headless browser, and waits for its report. */
export async function runInChromium(browser: string, flags: readonly string[], order: Order): Promise<Section[]> {
  const server = createServer((request, response) => {
    if (request.method === 'POST') return void json(request).then((result) => server.emit('result', result))
    const isScript = request.url === '/page.js'
    response.writeHead(200, { ...ISOLATED, 'Content-Type': isScript ? 'text/javascript' : 'text/html' })
    response.end(isScript ? PAGE_SCRIPT : '<script type="module" src="/page.js"></script>')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/?order=${encodeURIComponent(JSON.stringify(order))}`

  const profile = await mkdtemp(join(tmpdir(), 'r3f-compute-bench-'))
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const child = spawn(browser, [...QUIET, ...asRoot, ...flags, `--user-data-dir=${profile}`, url], {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let log = ''
  child.stderr.on('data', (chunk) => (log += String(chunk)))
  const exited = once(child, 'exit').then(() => server.emit('result', { error: `The browser exited.\n${log}` }))
  try {
    const [result] = (await once(server, 'result', { signal: AbortSignal.timeout(PATIENCE) })) as [
      Section[] | { error: string },
    ]
    if ('error' in result) throw new Error(result.error)
    return result
  } finally {
    child.kill()
    await exited
    server.close().closeAllConnections()
    // Its helper processes may still be writing there.
    await rm(profile, { recursive: true, force: true, maxRetries: 10 })
  }
}
