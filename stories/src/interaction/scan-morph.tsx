import { useFrame } from '@react-three/fiber'
import { type ComponentRef, type ReactNode, useMemo, useRef } from 'react'
import { ComputeParticles, CurlNoise, Sprites, Target } from 'r3f-compute'
import { MathUtils } from 'three'
import { budget } from '../budget.js'
import { scanShell, scanTree } from './scans.js'

export function ScanMorph({ stagger }: { stagger: number }): ReactNode {
  const shapes = useMemo(() => [scanTree(), scanShell()].map((points) => ({ points, size: 3.6 })), [])
  const target = useRef<ComponentRef<typeof Target>>(null)
  useFrame(({ clock }) => {
    const progress = MathUtils.smoothstep(-Math.cos(clock.elapsedTime / 2), -0.7, 0.7)
    target.current?.set({ progress, rotation: [0, 0.5 * Math.sin(clock.elapsedTime / 3), 0] })
  })
  const count = budget(200_000)
  return (
    <ComputeParticles count={count}>
      <Target ref={target} shapes={shapes} stagger={stagger} stiffness={30} />
      <CurlNoise strength={0.3} frequency={1.5} />
      <Sprites size={6 / Math.sqrt(count)} blending="normal" sort />
    </ComputeParticles>
  )
}
