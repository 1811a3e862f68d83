import type { simulationsOf } from 'r3f-compute/core'
import { Group, Vector3 } from 'three'
import type { Camera, Object3D } from 'three'
import { TransformControls } from 'three/addons/controls/TransformControls.js'
import { sceneOf, viewRectOf } from '../../../core/src/internal.js'
import { targetOf } from '../dom.js'
import type { Editor, Slot } from '../editor/editor.js'
import { slotOf } from '../editor/structure.js'
import { Marker } from './marker.js'
import { scaleDrag } from './scale-drag.js'

export interface Viewport {
  readonly renderer: Parameters<typeof simulationsOf>[0]
  readonly scene: Object3D
  camera(): Camera
  invalidate(): void
}

const MODES = { Move: ['translate', 'position'], Turn: ['rotate', 'rotation'], Scale: ['scale', 'scale'] } as const
export const TOOLS = ['Move', 'Turn', 'Scale'] as const
const REACH_PIXELS = 14

/** Markers for the modules that have a place, and three's handles on the one that is selected. */
export class Gizmos {
  tool: (typeof TOOLS)[number] | null = null
  selected: Object3D | null = null
  readonly #viewport: Viewport
  readonly #onPick: (module: Object3D) => void
  /** One in each scene that has markers. drei's views are scenes of their own. */
  readonly #roots = new Map<Object3D, Group>()
  readonly #markers = new Map<Object3D, Marker>()
  readonly #handles: TransformControls
  readonly #ending = new AbortController()
  #drag: {
    marker: Marker
    slot: Slot
    start: unknown
    pointerId: number
    scale?: ReturnType<typeof scaleDrag>
  } | null = null
  #shown = ''

  constructor(viewport: Viewport, onPick: (module: Object3D) => void) {
    this.#viewport = viewport
    this.#onPick = onPick
    this.#handles = Object.assign(new TransformControls(viewport.camera()), { size: 0.7 })
    this.#handles.addEventListener('change', () => viewport.invalidate())

    // They come before any listener of the canvas, so that camera controls never see the drag of a gizmo.
    const options = { capture: true, passive: false, signal: this.#ending.signal }
    addEventListener('pointerdown', (event) => this.#onDown(event), options)
    addEventListener('pointermove', (event) => this.#onMove(event), options)
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => this.#onUp(event), options)
    viewport.renderer.domElement.addEventListener(
      'touchstart',
      (event) => this.#drag && event.preventDefault(),
      options,
    )
  }

  select(module: Object3D | null): void {
    if (this.#drag) return
    this.selected = module && this.#markers.has(module) ? module : null
    if (!this.selected || !this.tool) return void this.#handles.detach()
    this.#handles.attach(this.selected).setMode(MODES[this.tool][0])
    this.#rootOf(this.selected).add(this.#handles.getHelper())
  }

  /** Keeps a marker for each placed module of these simulations. Sub-emitters, and what follows the pointer, act elsewhere. */
  show(editors: readonly Editor[]): void {
    const wanted = (this.tool ? editors : []).flatMap((editor) =>
      editor.simulation.store
        .getState()
        .modules.flatMap((entry) =>
          entry.definition.placed && !('element' in entry.values) && !entry.definition.emission?.trigger?.(entry.values)
            ? [{ editor, entry }]
            : [],
        ),
    )
    for (const [module, marker] of this.#markers) {
      if (wanted.some(({ entry }) => entry.module === module)) continue
      if (this.#drag?.marker === marker) this.#release()
      marker.dispose()
      this.#markers.delete(module)
    }
    for (const { editor, entry } of wanted) {
      if (this.#markers.has(entry.module)) continue
      const marker = new Marker(editor, entry)
      this.#markers.set(entry.module, marker)
      this.#rootOf(entry.module).add(marker.object)
      this.#rectOf(marker)
    }
    this.select(this.selected)
    if (this.#shown !== (this.#shown = [...this.#markers.keys()].map(({ id }) => id).join()))
      this.#viewport.invalidate()
  }

  dispose(): void {
    this.#ending.abort()
    this.show([])
    for (const root of this.#roots.values()) root.removeFromParent()
    this.#handles.getHelper().dispose()
  }

  #rootOf(module: Object3D): Group {
    const top = sceneOf(module)
    const scene = 'isScene' in top ? top : this.#viewport.scene
    if (this.#roots.has(scene)) return this.#roots.get(scene)!
    const root = Object.assign(new Group(), { name: 'r3f-compute gizmos' })
    // The renderer calls this once the frame's transforms are settled.
    root.updateMatrixWorld = (force) => {
      this.#follow(root)
      Group.prototype.updateMatrixWorld.call(root, force)
    }
    scene.add(root)
    this.#roots.set(scene, root)
    return root
  }

  #cameraOf({ editor }: Marker): Camera {
    return editor.simulation.camera ?? this.#viewport.camera()
  }

  #rectOf(marker: Marker): DOMRect {
    return viewRectOf(this.#viewport.renderer.domElement, marker.module, this.#cameraOf(marker))
  }

  #follow(root: Group): void {
    if (!this.selected?.parent) this.#handles.detach()
    for (const [module, marker] of this.#markers) {
      if (marker.object.parent !== root) continue
      const camera = this.#cameraOf(marker)
      camera.updateWorldMatrix(true, false)
      if (module === this.selected) this.#handles.camera = camera
      marker.follow(camera, module === this.selected)
    }
  }

  /** As TransformControls takes it: from −1 to 1 in the marker's view. Its types say otherwise. */
  #pointerOf(marker: Marker, { clientX, clientY }: PointerEvent, button: number): PointerEvent {
    const { left, top, width, height } = this.#rectOf(marker)
    return { x: (2 * (clientX - left)) / width - 1, y: 1 - (2 * (clientY - top)) / height, button } as PointerEvent
  }

  /** Whether an event is on the canvas, or on the element that a view follows, and within the marker's view. */
  #isInView(marker: Marker, event: PointerEvent): boolean {
    const [target, view] = [targetOf(event), this.#rectOf(marker)]
    const { x, y } = this.#pointerOf(marker, event, 0)
    if (!(target instanceof Element) || Math.max(Math.abs(x), Math.abs(y)) > 1) return false
    const own = target.getBoundingClientRect()
    const isTracked = (['left', 'top', 'right', 'bottom'] as const).every(
      (side) => Math.abs(own[side] - view[side]) < 1.5,
    )
    const canvas = this.#viewport.renderer.domElement
    // What covers the whole canvas is an overlay.
    return (
      target.contains(canvas) ||
      (isTracked && view.width * view.height < 0.99 * canvas.clientWidth * canvas.clientHeight)
    )
  }

  /** Where a marker is in the page, and its depth from −1 to 1. */
  #pixelOf(marker: Marker): Vector3 {
    const { left, top, width, height } = this.#rectOf(marker)
    const { x, y, z } = marker.module.getWorldPosition(new Vector3()).project(this.#cameraOf(marker))
    return new Vector3(left + ((x + 1) * width) / 2, top + ((1 - y) * height) / 2, z)
  }

  /** Of those that lie on each other, the selected one stays on top. */
  #markerAt(event: PointerEvent): Marker | undefined {
    const distanceTo = (marker: Marker): number => {
      const { x, y, z } = this.#pixelOf(marker)
      return Math.abs(z) > 1 ? Infinity : Math.hypot(x - event.x, y - event.y) - Number(marker.module === this.selected)
    }
    return [...this.#markers.values()]
      .filter((each) => this.#isInView(each, event) && distanceTo(each) < REACH_PIXELS)
      .toSorted((a, b) => distanceTo(a) - distanceTo(b))[0]
  }

  #onDown(event: PointerEvent): void {
    if (this.#drag || event.button !== 0) return
    const picked = this.#markerAt(event)
    if (picked) {
      this.select(picked.module)
      this.#onPick(picked.module)
    }
    const marker = this.selected && this.#markers.get(this.selected)
    if (!marker || !this.#isInView(marker, event)) return
    const pointer = this.#pointerOf(marker, event, 0)
    marker.object.parent!.updateMatrixWorld(true)
    this.#handles.pointerHover(pointer)
    if (picked && this.tool !== 'Turn') this.#handles.axis = 'XYZ'
    if (!this.#handles.axis) return
    event.stopPropagation()
    const slot = slotOf(marker.module, MODES[this.tool!][1])
    this.#drag = { marker, slot, start: slot.read(), pointerId: event.pointerId }
    this.#handles.pointerDown(pointer)
    if (this.tool === 'Scale')
      this.#drag.scale = scaleDrag(slot.read() as number[], this.#handles.axis, event, this.#pixelOf(marker))
  }

  #onMove(event: PointerEvent): void {
    const marker = this.selected && this.#markers.get(this.selected)
    if (!marker) return
    const drag = event.pointerId === this.#drag?.pointerId ? this.#drag : null
    if (drag?.scale) {
      drag.slot.write(drag.scale(event))
      this.#viewport.invalidate()
    } else if (drag) this.#handles.pointerMove(this.#pointerOf(marker, event, -1))
    else if (this.#isInView(marker, event)) this.#handles.pointerHover(this.#pointerOf(marker, event, -1))
  }

  #onUp(event: PointerEvent): void {
    if (event.pointerId !== this.#drag?.pointerId) return
    const { marker, slot, start, scale } = this.#drag
    const end = slot.read() as number[]
    this.#release()
    if (String(end) === String(start)) return
    // The handles have moved the module by themselves. The editor does it once more, so that it can be undone.
    slot.write(start)
    marker.editor.set(slot, scale ? end : end.map((part) => Number(part.toFixed(3))))
  }

  #release(): void {
    this.#handles.pointerUp(null)
    this.#drag = null
  }
}
