import { serveBuilt } from '../harness/page.js'

/** Builds Storybook once, for all of its test files. Two builds at a time would share a folder, and one would fail. */
export default async function setup({ provide }) {
  const site = await serveBuilt('stories', '--output-dir')
  provide('storybook', site.url)
  return () => site.close()
}
