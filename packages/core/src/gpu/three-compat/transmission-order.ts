import type { Renderer } from '../renderer.js'
import { intercept } from './internals.js'
import type { RenderItem } from './transmission.js'

const isGlass = ({ material }: RenderItem): boolean => Reflect.get(material, 'transmission') > 0

/** On `WebGPURenderer`, such drawings go before the first glass. */
export class TransmissionOrder {
  constructor(renderer: Renderer) {
    intercept<[RenderItem[]]>(renderer, '_renderTransparents', (draw, items) => {
      const first = items.findIndex(isGlass)
      if (first >= 0) {
        const [glasses, later] = [items.filter(isGlass), items.splice(first)]
        const seen = later.filter((item) => item.object.isSeenThrough?.(glasses, item))
        items.push(...new Set([...seen, ...later]))
      }
      draw()
    })
  }
}
