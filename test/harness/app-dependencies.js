import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './shell.js'

const NAMES = [
  'react',
  'react-dom',
  'three',
  '@react-three/fiber',
  '@types/react',
  '@types/react-dom',
  '@types/three',
  'typescript',
  'vite',
]

export const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** Those of an empty Vite app with fiber, at the versions that the repository has. */
export function appDependencies() {
  const versions = { ...manifest(root).devDependencies, ...manifest(join(root, 'test')).devDependencies }
  return Object.fromEntries(NAMES.map((name) => [name, versions[name]]))
}
