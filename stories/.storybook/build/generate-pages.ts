// Writes the pages that follow from other files: the guides, the README's sample, and a story for each module that has none.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'

const pathOf = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const read = (path: string): string => readFileSync(pathOf(path), 'utf8')

/** In the order of the README's table. */
function guides(readme: string): [string, string][] {
  return Array.from(readme.matchAll(/^\| \[(.+?)\]\(docs\/(.+?)\.md\)/gm), ([, title, name], i) => [
    `guide-${String(i).padStart(2, '0')}.mdx`,
    `import { Meta } from '@storybook/addon-docs/blocks'
import text from '../../../docs/${name}.md?raw'
import { Guide } from '../pages/guide.js'

<Meta title="Guides/${title}" id="guides-${name}" />

<Guide text={text} />
`,
  ])
}

function sample(readme: string): [string, string] {
  const code = readme.match(/```tsx\r?\n(.*?)```/s)![1]!
  const light = code.replace(/count=\{(.+?)\}/, 'count={budget($1)}')
  return [
    'sample.tsx',
    `import { budget } from '../budget.js'\n${light}\nexport const code = ${JSON.stringify(code)}\n`,
  ]
}

/** The module with no props, in a scene that has something for it to act on. */
function defaultStory(name: string, isForFields: boolean): [string, string] {
  const [scene, file] = isForFields ? ['Plume', 'fields/plume'] : ['Spiral', 'components/spiral']
  return [
    `${name}.stories.tsx`,
    `import type { Meta } from '@storybook/react-vite'
import { ${name} } from 'r3f-compute'
import { pageOf, type StoryOf } from '../controls.js'
import { ${scene} } from '../${file}.js'

export default { title: '${isForFields ? 'Fields' : 'Components'}/${name}', tags: ['autodocs'], ...pageOf(${name}) } satisfies Meta

export const Default: StoryOf<typeof ${name}> = {
  render: (args) => (
    <${scene}>
      <${name} {...args} />
    </${scene}>
  ),
}
`,
  ]
}

export async function generatePages(alias: Record<string, string>): Promise<void> {
  rmSync(pathOf('src/generated'), { recursive: true, force: true })
  const written = readdirSync(pathOf('src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.stories.tsx'))
    .map((path) => read(`src/${path}`))
  const { module: core } = await runnerImport<typeof import('r3f-compute/core')>(alias['r3f-compute/core']!)
  const stories = [...core.modulesOf().keys()]
    .filter((name) => !written.some((source) => new RegExp(`pageOf\\(\\s*${name}\\b`).test(source)))
    .map((name) => defaultStory(name, !core.modulesOf({}, 'ComputeParticles').has(name)))
  const readme = read('../README.md')
  mkdirSync(pathOf('src/generated'))
  for (const [name, text] of [...guides(readme), sample(readme), ...stories])
    writeFileSync(pathOf(`src/generated/${name}`), text)
}
