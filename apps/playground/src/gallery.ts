/// <reference types="vite/client" />
import type { PresetData } from 'r3f-compute'

const presets = import.meta.glob<PresetData>('./gallery/*.json', { eager: true, import: 'default' })
const pictures = import.meta.glob<string>('./gallery/*.jpg', { eager: true, import: 'default' })

export const GALLERY = Object.entries(presets).map(([path, preset]) => ({
  preset: JSON.stringify(preset),
  picture: pictures[path.replace('.json', '.jpg')],
}))

/** What presets here can name. */
export const ASSETS = { 'logo.svg': 'logo.svg', 'rocket.glb': 'rocket.glb' }
