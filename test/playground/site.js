import { serveBuilt } from '../harness/page.js'

/** Builds the playground once, for all of its test files. */
export default async function setup({ provide }) {
  const site = await serveBuilt('apps/playground', '--outDir')
  provide('playground', site.url)
  return () => site.close()
}
