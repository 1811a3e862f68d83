import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root, run } from './shell.js'

/** Builds and packs the package, once for all tests. */
export default async function pack(project) {
  const folder = mkdtempSync(join(tmpdir(), 'r3f-compute-pack-'))
  await run(root, 'npm', 'pack', '--pack-destination', folder)
  project.provide('tarball', join(folder, readdirSync(folder)[0]))
  return () => rmSync(folder, { recursive: true })
}
