import { useThree } from '@react-three/fiber'
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react'
import type { PieceView } from 'r3f-compute/core'
import { MOUSE, TOUCH, Vector3 } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'

type Place = NonNullable<PieceView['camera']>

const [TURN, ZOOM] = [Math.PI / 24, 0.9]
const KEYS: Readonly<Record<string, (controls: OrbitControls) => void>> = {
  ArrowLeft: (controls) => controls.rotateLeft(TURN),
  ArrowRight: (controls) => controls.rotateLeft(-TURN),
  ArrowUp: (controls) => controls.rotateUp(TURN),
  ArrowDown: (controls) => controls.rotateUp(-TURN),
  '+': (controls) => controls.dollyIn(ZOOM),
  '=': (controls) => controls.dollyIn(ZOOM),
  '-': (controls) => controls.dollyOut(ZOOM),
}
const PAINTING = {
  mouseButtons: { LEFT: null, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE },
  touches: { ONE: null, TWO: TOUCH.DOLLY_ROTATE },
}

const rounded = ({ x, y, z }: Vector3) => [x, y, z].map((part) => Number(part.toFixed(3))) as [number, number, number]

interface OrbitProps {
  readonly place: Place
  /** Whether a plain drag is the effect's, and the camera takes the right button or two fingers. */
  readonly paints: boolean
  readonly onMove: (place: Place) => void
}

/** Moves the camera by mouse, touch and keyboard. */
export function Orbit({ place, paints, onMove }: OrbitProps): null {
  const camera = useThree((state) => state.camera)
  const canvas = useThree((state) => state.gl.domElement)
  const target = useRef(new Vector3())
  const moved = useEffectEvent(() => {
    const now = { position: rounded(camera.position), target: rounded(target.current) }
    if (JSON.stringify(now) !== JSON.stringify(place)) onMove(now)
  })
  useLayoutEffect(() => {
    camera.position.fromArray(place.position)
    camera.lookAt(target.current.fromArray(place.target))
  }, [camera, place])
  useEffect(() => {
    const controls = new OrbitControls(camera, canvas)
    Object.assign(controls, { target: target.current, minDistance: 0.2, maxDistance: 400 }, paints && PAINTING).update()
    controls.addEventListener('end', () => moved())
    const onKey = (event: KeyboardEvent): void => {
      if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      KEYS[event.key]!(controls)
      moved()
    }
    const ariaLabel = 'The effect. Arrow keys turn the camera, and plus and minus zoom.'
    Object.assign(canvas, { tabIndex: 0, role: 'application', ariaLabel }).addEventListener('keydown', onKey)
    return () => {
      canvas.removeEventListener('keydown', onKey)
      controls.dispose()
    }
  }, [camera, canvas, paints])
  return null
}
