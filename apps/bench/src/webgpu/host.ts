// What three and fiber need of a browser. It must be imported before them.
import { create, globals } from 'webgpu'

/** React tells its developer tools of every commit, in production builds too. */
export const react = { commits: 0 }

Object.assign(globalThis, globals, {
  self: globalThis,
  requestAnimationFrame: () => 0,
  cancelAnimationFrame: () => {},
  __REACT_DEVTOOLS_GLOBAL_HOOK__: { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => react.commits++ },
})
Object.defineProperty(globalThis, 'navigator', {
  configurable: true,
  value: { gpu: create(['disable-dawn-features=timestamp_quantization']), userAgent: 'Node' },
})

export function standInCanvas(): HTMLCanvasElement {
  const context = { configure() {}, unconfigure() {} }
  return Object.assign(new EventTarget(), {
    width: 64,
    height: 64,
    style: {},
    getBoundingClientRect: () => ({ width: 64, height: 64 }),
    getContext: () => context,
  }) as unknown as HTMLCanvasElement
}
