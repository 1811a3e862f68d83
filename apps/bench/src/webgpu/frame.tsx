import { advance, createRoot, useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { ComponentRef, ReactNode } from 'react'
import {
  Attractor,
  Boundary,
  ComputeParticles,
  CurlNoise,
  Drag,
  Emitter,
  Gravity,
  SpeedLimit,
  Sprites,
  Vortex,
} from 'r3f-compute'
import type { ParticlesHandle } from 'r3f-compute'
import type { Row } from '../report.js'
import { median } from '../rounds.js'
import type { Effort } from '../order.js'
import { inTurn } from '../turns.js'
import { DT } from '../workload.js'
import type { GPU } from './gpu.js'
import { react } from './host.js'
import { bareKernel } from './rivals.js'

/** Makes it a minute of frames at the full effort. */
const FRAMES_FACTOR = 20

/** Ten modules, one of them moved and edited on every frame. */
function Scene({
  onReady,
  onError,
}: {
  onReady: (handle: ParticlesHandle) => void
  onError: (error: Error) => void
}): ReactNode {
  const sun = useRef<ComponentRef<typeof Attractor>>(null)
  useFrame(({ clock }) => {
    if (!sun.current) return
    sun.current.position.x = Math.sin(clock.elapsedTime)
    sun.current.strength = 2 + Math.cos(clock.elapsedTime)
  })
  // Takes rendering over and does none, which leaves the simulation's own cost.
  useFrame(() => {}, 1)
  return (
    <ComputeParticles onReady={onReady} onError={onError}>
      <Emitter shape="sphere" />
      <Attractor ref={sun} />
      <Attractor position={[0, 1, 1]} />
      <Vortex />
      <Gravity />
      <CurlNoise />
      <Drag />
      <SpeedLimit max={5} />
      <Boundary />
      <Sprites />
    </ComputeParticles>
  )
}

/** The CPU's work for one frame of fiber's loop, through the React components. */
export async function frameRows({ renderer, device, counts }: GPU, { rounds, frames }: Effort): Promise<Row[]> {
  const root = await createRoot(renderer.domElement).configure({
    gl: renderer,
    frameloop: 'never',
    dpr: 1,
    size: { width: 64, height: 64, top: 0, left: 0 },
  })
  const simulation = await new Promise<ParticlesHandle>(
    (resolve, reject) => void root.render(<Scene onReady={resolve} onError={reject} />),
  )
  if (react.commits === 0) throw new Error("React's commits are not being counted.")

  const bare = bareKernel(renderer)
  const commits = react.commits
  const times = { ours: [] as number[], bare: [] as number[] }
  let submits = 0
  const measure = async (list: number[], frame: () => void): Promise<void> => {
    const began = performance.now()
    frame()
    list.push(performance.now() - began)
    await device.queue.onSubmittedWorkDone()
  }
  const round = async (): Promise<void> => {
    for (let frame = 0; frame < frames * FRAMES_FACTOR; frame++) {
      submits -= counts.submits
      await measure(times.ours, () => advance((times.ours.length + 1) * DT))
      submits += counts.submits
      await measure(times.bare, bare)
    }
  }
  for (let i = 0; i < rounds; i++) await inTurn(round)
  const { steps, alive } = await simulation.stats()
  if (steps !== times.ours.length || alive === 0)
    throw new Error(`${times.ours.length} frames made ${steps} steps and ${alive} particles.`)

  return [
    { name: 'CPU per frame, median', value: median(times.ours), unit: 'ms', atMost: 0.3 },
    {
      name: 'CPU per frame, 95th percentile',
      value: times.ours.toSorted((a, b) => a - b)[Math.floor(times.ours.length * 0.95)] ?? NaN,
      unit: 'ms',
    },
    { name: "three's compute() of a one-line kernel, median", value: median(times.bare), unit: 'ms', isRival: true },
    { name: 'submits per frame', value: submits / times.ours.length, unit: '', atMost: 1 },
    { name: 'React commits', value: react.commits - commits, unit: '', atMost: 0 },
  ]
}
