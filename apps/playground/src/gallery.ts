/// <reference types="vite/client" />
import type { PresetData } from 'r3f-compute'
import { GRAPH_ASSETS, LARGE_GRAPH } from './gallery/large-graph.js'

const presets = import.meta.glob<PresetData>('./gallery/*.json', { eager: true, import: 'default' })
const pictures = import.meta.glob<string>('./gallery/*.jpg', { eager: true, import: 'default' })

const all = { ...presets, './gallery/17-very-large-graph.json': LARGE_GRAPH }

export const GALLERY = Object.entries(all)
  .toSorted(([a], [b]) => a.localeCompare(b))
  .map(([path, preset]) => ({ preset: JSON.stringify(preset), picture: pictures[path.replace('.json', '.jpg')] }))

/** What presets here can name. */
export const ASSETS = { 'logo.svg': 'logo.svg', 'rocket.glb': 'rocket.glb', ...GRAPH_ASSETS }
