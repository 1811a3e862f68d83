import { use, useLayoutEffect, useState } from 'react'
import type { Schema } from 'r3f-compute/core'

const settled = /* @__PURE__ */ new WeakMap<Promise<unknown>, Promise<void>>()
const ignore = (): void => {}

/**
 * Suspends until the files that a module's props name have arrived or failed; the module reports a failure itself.
 * Once it is mounted it suspends no more, and keeps its last value while a new one loads.
 */
export function useDownloads(schema: Schema, props: object): void {
  const [life] = useState({ isMounted: false })
  useLayoutEffect(() => void Object.assign(life, { isMounted: true }), [life])
  if (life.isMounted) return
  const downloads = Object.entries(schema).flatMap(([key, spec]) => spec.fetches?.(Reflect.get(props, key)) ?? [])
  for (const download of downloads) if (!settled.has(download)) settled.set(download, download.then(ignore, ignore))
  for (const download of downloads) use(settled.get(download)!)
}
