/** Runs in the stories' frame. It finds our drawings through three's devtools hook. */
export function watchStories() {
  // A frame's scripts are added while it is still blank.
  if (!frameElement && !location.pathname.endsWith('iframe.html')) return
  const scenes = []
  window.__THREE_DEVTOOLS__ = new EventTarget()
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => detail.isScene && scenes.push(detail))
  // Frames only happen on request. In software a free-running loop queues seconds of work ahead of each look.
  const waiting = new Map()
  let handles = 0
  window.requestAnimationFrame = (callback) => waiting.set(++handles, callback) && handles
  window.cancelAnimationFrame = (handle) => waiting.delete(handle)
  const shoot = (visible) => {
    for (const scene of scenes)
      scene.traverse(({ material }) => {
        if (material?.isNodeMaterial) material.visible = visible
      })
    for (const state of scenes.map(({ __r3f }) => __r3f?.root.getState()))
      if (state?.frameloop === 'demand') state.invalidate()
    for (const [handle, callback] of Array.from(waiting)) if (waiting.delete(handle)) callback(performance.now())
    const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d', { willReadFrequently: true })
    const canvas = document.querySelector('canvas')
    // The canvas is transparent. Both dark and bright particles show on gray.
    context.fillStyle = '#606060'
    context.fillRect(0, 0, innerWidth, innerHeight)
    if (canvas) context.drawImage(canvas, 0, 0)
    return context.getImageData(0, 0, innerWidth, innerHeight).data
  }
  const changed = (a, b) =>
    a.filter((_, i) => i % 4 === 0 && [0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 24))
      .length
  // A frame that is at least this long takes all the steps that a simulation allows.
  const longFrame = (visible) => new Promise((resolve) => setTimeout(() => resolve(shoot(visible)), 67))
  window.frame = () => longFrame(true).then(() => {})
  /** A canvas that has just appeared differs from the picture before it, but not from the one after. */
  window.particlePixels = async () => {
    const [before, shown, after] = [await longFrame(false), await longFrame(true), await longFrame(false)]
    return Math.min(changed(before, shown), changed(shown, after))
  }
  window.visit = (storyId, viewMode) => {
    scenes.length = 0
    window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode })
    return new Promise((resolve) => window.__STORYBOOK_ADDONS_CHANNEL__.once(`${viewMode}Rendered`, () => resolve()))
  }
}
