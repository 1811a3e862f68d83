// What `{ asset: name }` stands for in a story's args: a sample, or a file that was picked in this browser.
import { createStore, get, keys, set } from 'idb-keyval'
import { loadAsset } from 'r3f-compute/core'
import * as samples from '../samples.js'
import { isInAddress } from './address.js'

const stored = createStore('r3f-compute-storybook', 'files')
const assets = new Map<string, unknown>(Object.entries(samples))

export const allAssets = (): Record<string, unknown> => Object.fromEntries(assets)

export const nameOfAsset = (asset: unknown): string => [...assets].find(([, each]) => each === asset)![0]

export function assetNamed(name: string): unknown {
  if (assets.has(name)) return assets.get(name)
  throw new Error(
    `The file ${JSON.stringify(name)} is not in this browser. An address only holds its name: pick it again.`,
  )
}

export async function addFile(file: File): Promise<string> {
  const asset = await loadAsset(file)
  let name = file.name
  for (let nth = 2; assets.has(name); nth++) name = file.name.replace(/(\.\w+)?$/, `-${nth}$1`)
  assets.set(name, asset)
  // Without storage it works until a reload, which then says that the file is missing.
  await set(name, file, stored).catch(() => {})
  return name
}

/** Reads the stored files that the address names. */
export async function restoreFiles(): Promise<void> {
  const names = await keys<string>(stored).catch(() => [])
  for (const name of names.filter((each) => isInAddress(each) && !assets.has(each)))
    assets.set(name, await loadAsset((await get<File>(name, stored))!))
}
