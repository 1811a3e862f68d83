import { Group } from 'three/webgpu'
import type { Object3D, Texture } from 'three/webgpu'
import { paramsAlong } from '../module/snapshot.js'
import type { DrawingSet } from '../runtime/drawing-set.js'
import { sizeOf } from '../state/attributes.js'
import { asError, checked, withContext } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'
import type { ChannelTextures } from './channel-textures.js'
import type { FieldPlan } from './plan.js'

/** Any other channel of three or four numbers is taken for a color. */
const VECTORS = ['velocity', 'curl']

export interface View {
  /** Scales the view's object from a unit cube to the field's extent. */
  readonly frame: Object3D
  readonly texture: Texture
}

/** Adds the view of each module that has one to `drawings`. */
export function createViews(
  { grid, modules, types }: FieldPlan,
  textures: ChannelTextures,
  drawings: DrawingSet,
): View[] {
  const hints = modules.flatMap(({ instance }) => instance.definition.shows ?? [])
  return modules.flatMap((module) => {
    const { definition, values, label } = module.instance
    if (!definition.view) return []
    const chosen = module.variants.channel
    const channel = chosen
      ? checked(label, 'channel', chosen, parseChoice, [...types.keys()])
      : (hints[0]?.channel ?? [...types.keys()][0])
    if (channel === undefined) return []

    const hint = hints.find((each) => each.channel === channel)
    const components = sizeOf(types.get(channel)!)
    const isColor = hint ? !hint.range : components > 2 && !VECTORS.includes(channel)
    try {
      const texture = textures.allocate(channel, grid, false)
      const { object } = drawings.add(module.instance, (render) => {
        const view = definition.view!({
          values,
          render,
          size: grid.size,
          dimensions: grid.dimensions,
          shown: { texture, components, isColor, range: hint?.range ?? [0, 1] },
          paramsAt: (place) => paramsAlong(module, () => place),
        })
        return {
          object: new Group().add(view.object),
          update: (now) => view.update?.(now),
          dispose: () => view.dispose(),
        }
      })
      return { frame: object, texture }
    } catch (cause) {
      throw asError(cause).message.startsWith(label) ? cause : withContext(label, cause)
    }
  })
}
