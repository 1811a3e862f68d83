import { Group } from 'three/webgpu'
import type { Object3D, Texture } from 'three/webgpu'
import type { ModuleDefinition } from '../module/definition.js'
import type { ModuleValues } from '../module/instance.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { watchDrawing } from '../render/draw-errors.js'
import { isShown } from '../runtime/module-tree.js'
import { sizeOf } from '../state/attributes.js'
import { asError, checked, withErrorContext } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'
import { cellParams } from './cell-scope.js'
import type { ChannelTextures } from './channel-textures.js'
import type { FieldPlan } from './plan.js'

/** The objects that show one program of a field. */
export class Views {
  readonly #entries: {
    module: ModuleSnapshot
    view: ReturnType<NonNullable<ModuleDefinition['view']>>
    frame: Group
    texture: Texture
    hasFailed: () => boolean
    shown?: ModuleValues
  }[] = []

  constructor({ grid, modules, types }: FieldPlan, pictures: ChannelTextures, fail: (error: Error) => void) {
    const hints = modules.flatMap(({ instance }) => instance.definition.shows ?? [])
    for (const module of modules) {
      const { definition, values, label } = module.instance
      if (!definition.view) continue
      try {
        const chosen = module.variants.channel
        const channel = chosen
          ? checked(label, 'channel', chosen, (input) => parseChoice(input, [...types.keys()]))
          : (hints[0]?.channel ?? [...types.keys()][0])
        if (channel === undefined) continue
        const hint = hints.find((each) => each.channel === channel)
        const components = sizeOf(types.get(channel)!)
        const isColor = hint ? !hint.range : components > 2 && channel !== 'velocity'
        const texture = pictures.allocate(channel, grid, false)
        const view = definition.view({
          values,
          size: grid.size,
          dimensions: grid.dimensions,
          shown: { texture, components, isColor, range: hint?.range ?? [0, 1] },
          paramsAt: (place) => cellParams(module, () => place),
        })
        const hasFailed = watchDrawing(pictures.renderer, view.object, label, fail)
        this.#entries.push({ module, view, texture, hasFailed, frame: new Group().add(view.object) })
      } catch (cause) {
        this.dispose()
        if (asError(cause).message.startsWith(label)) throw cause
        withErrorContext(label)(cause)
      }
    }
  }

  get shown(): Texture[] {
    return this.#entries.flatMap(({ frame, texture }) => (frame.visible && frame.parent?.visible ? [texture] : []))
  }

  update(group: Object3D, extent: number): void {
    for (const entry of this.#entries) {
      const { values, object, isActive, guard } = entry.module.instance
      if (entry.frame.parent !== group) group.add(entry.frame)
      if (entry.shown !== values) guard.call('update', () => entry.view.update?.(values))
      entry.shown = values
      entry.frame.scale.setScalar(extent)
      entry.frame.visible = isActive && !entry.hasFailed() && isShown(object, group)
      entry.view.object.layers.mask = group.layers.mask
    }
  }

  hide(): void {
    for (const { frame } of this.#entries) frame.visible = false
  }

  dispose(): void {
    for (const { module, frame, view } of this.#entries) {
      frame.removeFromParent()
      module.instance.guard.call('dispose', () => view.dispose())
    }
  }
}
