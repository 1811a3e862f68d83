// Starts workers, and serves them on this machine: their order, their script, and a barrier by which they take turns.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { Order } from './order.js'
import type { Section } from './report.js'

export interface Job {
  readonly script: Buffer
  readonly order: Order
}

export interface Worker {
  /** Its stderr is a pipe. */
  readonly child: ChildProcess
  /** Runs once it has exited. */
  readonly cleanUp?: () => Promise<void>
}

export type Launcher = (url: string, script: Buffer) => Worker

// Isolation gives performance.now() its full resolution.
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }
const TIMEOUT = 8 * 60_000

/** Runs a worker for each job, all at once, and returns their sections in the same order. */
export async function runWorkers(jobs: readonly Job[], launch: Launcher): Promise<Section[]> {
  const sections = new Map<number, Section>()
  const waiting: ServerResponse[] = []
  const fail = (message: string): void => void server.emit('end', new Error(message))

  // A worker may be busy for longer than any timeout, and would then reuse a connection that is closed.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const [, prefix, path] = request.url!.split('/')
    const rank = Number(prefix)
    const job = jobs[rank]
    const send = (type: string, body: string | Buffer): void =>
      void response.writeHead(200, { ...ISOLATED, 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body)

    if (!job) response.writeHead(404).end()
    else if (path === 'order') send('application/json', JSON.stringify({ ...job.order, rank, workers: jobs.length }))
    else if (path === 'page.js') send('text/javascript', job.script)
    else if (path === 'barrier') {
      if (waiting.push(response) === jobs.length) for (const each of waiting.splice(0)) each.end()
    } else if (path === 'result') {
      void (json(request) as Promise<Section | { error: string }>).then((result) => {
        if ('error' in result) fail(result.error)
        else if (sections.set(rank, result).size === jobs.length) server.emit('end')
      })
    } else send('text/html', '<script type="module" src="page.js"></script>')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const { port } = server.address() as AddressInfo
  const stops = jobs.map(({ script }, rank) => {
    const { child, cleanUp } = launch(`http://127.0.0.1:${port}/${rank}/`, script)
    let log = ''
    child.stderr!.on('data', (chunk) => (log += String(chunk)))
    const exited = once(child, 'exit').then(
      () => fail(`A worker exited.\n${log}`),
      (error: unknown) => fail(`A worker did not start: ${String(error)}`),
    )
    return async () => {
      child.kill()
      await exited
      await cleanUp?.()
    }
  })
  try {
    const [error] = (await once(server, 'end', { signal: AbortSignal.timeout(TIMEOUT) })) as [Error?]
    if (error) throw error
    return jobs.map((_, rank) => sections.get(rank)!)
  } finally {
    await Promise.all(stops.map((stop) => stop()))
    server.close().closeAllConnections()
  }
}
