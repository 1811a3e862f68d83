// The worker's end of coordinator.ts, in Node and in the browser.
import type { Half, Order, Rank } from './order.js'
import type { Section } from './report.js'

const coordinator = typeof location === 'undefined' ? process.env.COORDINATOR_URL : location.href
const call = (path: string, init?: RequestInit): Promise<Response> => fetch(new URL(path, coordinator), init)
const barrier = async (): Promise<unknown> => (await call('barrier')).text()

let place: Rank = { rank: 0, workers: 1 }
let turns = 0

/** Runs `measure` while all other workers wait. It must leave the GPU idle. The order of the workers rotates. */
export async function inTurn(measure: () => Promise<unknown>): Promise<void> {
  const { rank, workers } = place
  const own = (rank + turns++) % workers
  for (let slot = 0; slot < workers; slot++) {
    await barrier()
    if (slot === own) await measure()
  }
  await barrier()
}

/** Fetches the order, and posts its section of the report, or its error. */
export async function serve<Of extends Half>(measure: (order: Order<Of>) => Promise<Section>): Promise<void> {
  const order = (await (await call('order')).json()) as Order<Of> & Rank
  place = order
  const result = await measure(order).catch((error: unknown) => ({
    error: error instanceof Error ? error.stack : String(error),
  }))
  await call('result', { method: 'POST', body: JSON.stringify(result) })
}
