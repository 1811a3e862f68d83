// tweakpane moves a slider as soon as a finger lands on it, so that a swipe to scroll would change values.

/** A finger must go this far sideways before it drags. */
export const SLOP_PIXELS = 8

/** Keeps touches from tweakpane's sliders and knobs in a row. Their CSS lets the browser scroll. */
export function ignoreTouches(row: HTMLElement): void {
  const stop = (event: Event): void => {
    if ((event.target as Element).closest('.tp-sldv, .tp-txtv_k')) event.stopPropagation()
  }
  for (const type of ['touchstart', 'touchmove', 'touchend'])
    row.addEventListener(type, stop, { capture: true, passive: true })
}

/** Reports how far along a track a finger is, from 0 to 1, once it has gone sideways. */
export function dragByTouch(track: HTMLElement, move: (part: number, isFinal: boolean) => void): void {
  let start: PointerEvent | null = null
  let part: number | null = null
  track.addEventListener('pointerdown', (event) => (start = event.pointerType === 'touch' ? event : null))
  track.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (pointerId !== start?.pointerId) return
    const sideways = Math.abs(clientX - start.clientX)
    if (part === null && sideways < Math.max(SLOP_PIXELS, Math.abs(clientY - start.clientY))) return
    const { left, width } = track.getBoundingClientRect()
    move((part = Math.min(1, Math.max(0, (clientX - left) / width))), false)
  })
  for (const type of ['pointerup', 'pointercancel'])
    track.addEventListener(type, () => {
      if (part !== null) move(part, true)
      start = part = null
    })
}
