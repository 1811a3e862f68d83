import type { Meta, StoryObj } from '@storybook/react-vite'
import { animate } from 'animejs'
import { Leva, useControls } from 'leva'
import { useEffect, useRef } from 'react'
import type { ComponentRef, ReactNode } from 'react'
import { Attractor, Collider, ComputeParticles, CurlNoise, Drag, Emitter, Preset, Sprites } from 'r3f-compute'
import { brightness, budget } from './budget.js'
import { controls, text } from './controls.js'
import { Stage } from './stage.js'

export default { title: 'Designing' } satisfies Meta

export const Panel: StoryObj = {
  name: 'ComputePanel',
  globals: { panel: 'open' },
  parameters: { stage: { camera: [1, 1.6, 6.5], target: [1, 0, 0] } },
  render: () => (
    <ComputeParticles name="Stream" count={budget(120_000)} prewarm={4}>
      <Emitter
        shape="sphere"
        radius={0.2}
        position={[-2, 1, 0]}
        direction={[1, 0, 0]}
        spread={0.1}
        speed={[1.1, 1.5]}
        lifetime={[5, 6]}
      />
      <Attractor name="sun" falloff="linear" strength={4} radius={1.7} />
      <Collider shape="sphere" position={[0.9, -0.6, 0]} radius={0.35} />
      <CurlNoise strength={0.3} />
      <Drag coefficient={0.3} />
      <Sprites
        size={{ stops: [0.006, 0.02, 0.01] }}
        color={['#19c8ff', '#7a4dff', '#ff3d8b', '#ffa53d']}
        opacity={brightness(0.2)}
      />
    </ComputeParticles>
  ),
}

const HALO = {
  version: 1,
  type: 'ComputeParticles',
  props: { count: budget(80_000), prewarm: 3 },
  children: [
    { type: 'Emitter', props: { shape: 'ring', radius: 1.5, speed: [0, 0.3] } },
    { type: 'CurlNoise', props: { strength: 0.6, frequency: 1 } },
    { type: 'Drag' },
    { type: 'Sprites', props: { color: ['#35e0c8', '#2a5cff'], opacity: brightness(0.25) } },
  ],
}

export const FromJSON: StoryObj<{ preset: string }> = {
  name: 'Preset',
  ...controls({ preset: text(JSON.stringify(HALO, null, 2), 'It is taken when you leave the box.') }),
  render: (args) => <Preset preset={args.preset} />,
}

/** leva drives plain props, and anime.js writes through a ref with no render. */
function Driven(): ReactNode {
  const { turbulence, color } = useControls({ turbulence: { value: 0.5, min: 0, max: 4 }, color: '#ff6a3d' })
  const sun = useRef<ComponentRef<typeof Attractor>>(null)
  useEffect(() => {
    const timing = { duration: 2400, loop: true, alternate: true, ease: 'inOutSine' }
    const tweens = [
      animate(sun.current!, { strength: [1, 7], ...timing }),
      animate(sun.current!.position, { x: [-1.2, 1.2], ...timing }),
    ]
    return () => tweens.forEach((tween) => tween.cancel())
  }, [])
  return (
    <ComputeParticles count={budget(100_000)} prewarm={3}>
      <Emitter shape="ring" radius={1.8} thickness={0.1} speed={0} />
      <Attractor ref={sun} />
      <CurlNoise strength={turbulence} />
      <Drag />
      <Sprites color={color} opacity={brightness(0.2)} />
    </ComputeParticles>
  )
}

export const OtherTools: StoryObj = {
  name: 'With leva and anime.js',
  parameters: { stage: false },
  render: () => (
    <>
      <Leva />
      <Stage panel="hidden">
        <Driven />
      </Stage>
    </>
  ),
}
