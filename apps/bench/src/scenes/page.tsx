// Measures one scene as a visitor meets it, in a Chromium of its own whose shader caches are empty.
import { addAfterEffect, addEffect, Canvas } from '@react-three/fiber'
import type { RootState } from '@react-three/fiber'
import { createRef } from 'react'
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { ComputeCanvas, ComputeParticles, Emitter } from 'r3f-compute'
import type { ParticlesHandle } from 'r3f-compute'
import { createProfiler } from 'r3f-compute/core'
import type { WebGPURenderer } from 'three/webgpu'
import type { Order } from '../order.js'
import type { Row } from '../report.js'
import { median } from '../rounds.js'
import { serve } from '../turns.js'
import { COUNT, MovingInstances, RivalTorch, spotOf, Torch } from './effects.js'
import type { Scene } from './scene.js'

const SIZE = 720
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)
const ms = (name: string, value: number): Row => ({ name, value, unit: 'ms' })
const times = <Item,>(length: number, make: (i: number) => Item): Item[] => Array.from({ length }, (_, i) => make(i))

async function frames(count: number): Promise<void> {
  for (let i = 0; i < count; i++) await nextFrame()
}

/** The longest time for which the main thread ran no timer during `work`. */
async function longestTask(work: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [performance.now(), 0]
  const timer = setInterval(() => (longest = Math.max(longest, -last + (last = performance.now()))))
  await work()
  clearInterval(timer)
  return longest
}

async function cpuPerFrame(count: number): Promise<number> {
  const spent: number[] = []
  let began = 0
  const stops = [
    addEffect(() => (began = performance.now())),
    addAfterEffect(() => spent.push(performance.now() - began)),
  ]
  await frames(count)
  for (const stop of stops) stop()
  return median(spent)
}

/** Resolves once each of `n` effects has had a lit pixel at its spot. */
function untilLit(canvas: HTMLCanvasElement, n: number): Promise<void> {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true })!
  const dark = new Set(times(n, (i) => spotOf(i, n)))
  return new Promise((resolve) => {
    const stop = addAfterEffect(() => {
      context.drawImage(canvas, 0, 0)
      for (const spot of dark) {
        const { data } = context.getImageData((spot[0] / 8 + 0.5) * SIZE - 12, (0.5 - spot[1] / 8) * SIZE - 12, 24, 24)
        if (data.some((byte, i) => i % 4 === 0 && byte > 40)) dark.delete(spot)
      }
      if (dark.size > 0) return
      stop()
      resolve()
    })
  })
}

function count(prototype: object, ...methods: string[]): { calls: number } {
  const counter = { calls: 0 }
  for (const method of methods) {
    const original = Reflect.get(prototype, method) as (...args: unknown[]) => unknown
    Reflect.set(prototype, method, function (this: object, ...args: unknown[]) {
      counter.calls++
      return original.apply(this, args)
    })
  }
  return counter
}

async function open(
  host: Scene['host'],
): Promise<{ show(this: void, children: ReactNode): void; state: RootState; startUp: number }> {
  const root = createRoot(document.body.appendChild(document.createElement('div')))
  const Host = host === 'classic' ? Canvas : ComputeCanvas
  let state: RootState | undefined
  const show = (children: ReactNode): void =>
    root.render(
      <Host
        {...(host !== 'classic' && { backend: host })}
        style={{ width: SIZE, height: SIZE }}
        dpr={1}
        orthographic
        camera={{ zoom: SIZE / 8 }}
        onCreated={(created) => (state = created)}
      >
        <color attach="background" args={['#05060c']} />
        <mesh scale={1e-3}>
          <boxGeometry />
        </mesh>
        {children}
      </Host>,
    )
  const startUp = await longestTask(async () => {
    show(null)
    for (let left = 30; left > 0; left -= Number(state !== undefined)) await nextFrame()
  })
  return { show, state: state!, startUp }
}

async function effectRows({ host, n, isRival, measure }: Scene, rounds: number): Promise<Row[]> {
  const { show, state, startUp } = await open(host)
  let ready = 0
  const effects = times(n, (i) =>
    isRival ? (
      <RivalTorch key={i} position={spotOf(i, n)} />
    ) : (
      <Torch key={i} position={spotOf(i, n)} onReady={() => ready++} />
    ),
  )
  const began = performance.now()
  // Reading pixels back stalls a frame, so tasks are timed in another run.
  if (measure === 'shown') {
    show(effects)
    await untilLit(state.gl.domElement, n)
    return [ms('shown', performance.now() - began)]
  }
  const longest = await longestTask(async () => {
    show(effects)
    for (let left = 20; left > 0; left -= Number(isRival || ready === n)) await nextFrame()
  })
  await frames(rounds)
  const submits = host === 'webgpu' ? count(GPUQueue.prototype, 'submit') : { calls: 0 }
  const cpu = await cpuPerFrame(rounds)
  return [
    ms('longest', longest),
    ms('startUp', startUp),
    ms('cpu', cpu),
    { name: 'submits', value: submits.calls / rounds, unit: '' },
  ]
}

/** By the wall clock over frames that the GPU is the limit of, and the step alone by its timestamps. */
async function gpuPerFrame({ gl, scene, camera }: RootState, handle: ParticlesHandle, rounds: number): Promise<Row[]> {
  const { queue } = Reflect.get((gl as unknown as WebGPURenderer).backend, 'device') as GPUDevice
  const profiler = createProfiler(handle)
  await frames(rounds)
  const { passes } = await profiler.report()
  profiler.dispose()
  const step =
    passes.reduce((sum, { runs, milliseconds }) => sum + runs * (milliseconds ?? NaN), 0) /
    passes.find(({ name }) => name === 'step')!.runs
  await queue.onSubmittedWorkDone()
  const began = performance.now()
  for (let i = 0; i < rounds; i++) gl.render(scene, camera)
  await queue.onSubmittedWorkDone()
  return [ms('step', step), ms('draw', (performance.now() - began) / rounds)]
}

async function instanceRows({ n, measure }: Scene, rounds: number): Promise<Row[]> {
  const { show, state } = await open('webgpu')
  const ref = createRef<ParticlesHandle>()
  const effect =
    measure === 'plain' ? (
      <Torch ref={ref} count={n * COUNT} spread={8} />
    ) : (
      <Torch ref={ref} instanced>
        <MovingInstances n={n} />
      </Torch>
    )
  show(effect)
  while (!((ref.current?.time ?? 0) > rounds / 60)) await nextFrame()
  return [ms('cpu', await cpuPerFrame(rounds)), ...(await gpuPerFrame(state, ref.current!, rounds))]
}

async function playRows({ n }: Scene, rounds: number): Promise<Row[]> {
  const { show } = await open('webgpu')
  const ref = createRef<ParticlesHandle>()
  show(
    <ComputeParticles ref={ref} instanced count={COUNT}>
      <Emitter name="spark" bursts={[{ count: COUNT }]} lifetime={0.05} />
    </ComputeParticles>,
  )
  while (ref.current?.store.getState().status !== 'ready') await nextFrame()
  const handle = ref.current
  const allocations = count(GPUDevice.prototype, 'createBuffer', 'createTexture')
  const [spent, allocated]: [number[], number[]] = [[], []]
  for (let round = 0; round < Math.min(rounds, 15); round++) {
    const [began, before] = [performance.now(), allocations.calls]
    const played = times(n, (i) => handle.play({ position: spotOf(i, n), values: { spark: { speed: 1 + i / n } } }))
    spent.push(performance.now() - began)
    await frames(1)
    allocated.push(allocations.calls - before)
    while (played.some(({ parent }) => parent)) await nextFrame()
  }
  return [ms('play', median(spent)), { name: 'allocations', value: median(allocated), unit: '' }]
}

/** A scene that throws would otherwise wait for its pixels for ever. */
const failure = new Promise<never>((_resolve, reject) => {
  addEventListener('error', ({ error }) => reject(error))
  setTimeout(reject, 60_000, new Error('The scene took more than a minute.'))
})

await serve(async ({ scene, effort }: Order & { scene?: Scene }) => {
  const rounds = 6 * effort.frames
  const measure = {
    shown: effectRows,
    running: effectRows,
    instanced: instanceRows,
    plain: instanceRows,
    play: playRows,
  }
  const rows = await Promise.race([measure[scene!.measure as keyof typeof measure](scene!, rounds), failure])
  const { vendor, architecture } = (await navigator.gpu?.requestAdapter())?.info ?? {}
  return { title: '', device: `${vendor} ${architecture}`, rows }
})
