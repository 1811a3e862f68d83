import { dequal } from 'dequal'
import { sourceOfIds } from '../params/id-list.js'
import type { SimulationHandle } from '../runtime/handle.js'
import { builtInModules, LATER_NAMES } from './built-in.js'
import { GROUP, VERSION } from './format.js'
import type { PresetData, PresetNode } from './format.js'
import { modulesOf, Names } from './library.js'
import type { Library } from './library.js'
import { liveTreeOf } from './live-tree.js'
import type { LiveNode } from './live-tree.js'
import { resolvePreset } from './resolve.js'
import { encodeValue } from './values.js'

/** The end of a URL or an object's own name, if it has one. */
function ownNameOf(asset: unknown): string | undefined {
  const name: unknown =
    typeof asset === 'string'
      ? !asset.startsWith('data:') && asset.split(/[?#]/)[0]!.split('/').at(-1)
      : Reflect.get(Object(asset), 'name')
  return typeof name === 'string' && name !== '' ? name : undefined
}

function describe(simulation: SimulationHandle, library: Library): { preset: PresetData; library: Library } {
  // A later built-in name is free for the app's own module until the built-in one is met.
  const modules = new Names(
    [...modulesOf(library)].filter(([name]) => !LATER_NAMES.includes(name) || library.modules?.[name]),
  )
  const assets = new Names(Object.entries(library.assets ?? {}))
  const encode = (node: LiveNode, fallback = GROUP): PresetNode => {
    const type = node.definition
      ? modules.of(node.definition, node.definition.name.replace(/^group$/, 'Group'))
      : fallback
    const props = Object.entries(node.props)
      .filter(([key, value]) => !dequal(value, node.specs[key]!.default))
      .map(([key, value]) => {
        const nameOf = (asset: unknown): string => assets.of(asset, ownNameOf(asset) ?? `${type}.${key}`)
        // A long list of links is only named, if the app has given it as an asset.
        const list = sourceOfIds(value)
        if (list && [...assets.things.values()].includes(list)) return [key, { asset: nameOf(list) }] as const
        return [key, encodeValue(value, node.specs[key]!.kind, nameOf)] as const
      })
    const children = node.children.map((child) => encode(child))
    return {
      type,
      ...(props.length > 0 && { props: Object.fromEntries(props) }),
      ...(children.length > 0 && { children }),
    }
  }
  const preset = { version: VERSION, ...encode(liveTreeOf(simulation), simulation.type) }
  const own = [...modules.things].filter(([name, definition]) => builtInModules.get(name) !== definition)
  return { preset, library: { modules: Object.fromEntries(own), assets: Object.fromEntries(assets.things) } }
}

/** `library`, and with it every other module and asset that the simulation uses, by the names that an export gives them. */
export function libraryOf(simulation: SimulationHandle, library: Library = {}): Library {
  return describe(simulation, library).library
}

/** A simulation's modules and their values, without the defaults. It throws if the result would be past a limit. */
export function exportPreset(simulation: SimulationHandle, library: Library = {}): PresetData {
  if (simulation.type === 'Kernels') throw new Error('Kernels are code, which a preset cannot hold.')
  const described = describe(simulation, library)
  resolvePreset(JSON.stringify(described.preset), described.library)
  return described.preset
}
