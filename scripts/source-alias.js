import { fileURLToPath } from 'node:url'

const source = (name) => fileURLToPath(new URL(`../packages/${name}/src/index.ts`, import.meta.url))

/** Points the public entry points at their source, so that tests and stories need no build. Longer names come first. */
export const sourceAlias = {
  'r3f-compute/controls': source('controls'),
  'r3f-compute/core': source('core'),
  'r3f-compute': source('react'),
}
