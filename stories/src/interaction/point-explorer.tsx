import { type CSSProperties, type ReactNode, useMemo, useState } from 'react'
import { ComputeParticles, Glow, type ParticleEvent } from 'r3f-compute'
import { Color, MathUtils, SRGBColorSpace, type Vector3 } from 'three'
import { budget } from '../budget.js'
import { HostCanvas } from '../host.js'

const CLUSTERS = 14
const TOOLTIP: CSSProperties = {
  position: 'fixed',
  padding: '6px 10px',
  borderRadius: 6,
  background: '#1b1e2e',
  color: '#fff',
  font: '13px system-ui',
  whiteSpace: 'pre',
  pointerEvents: 'none',
}

/** Bent clusters, as an embedding gives them. A point's cluster is its id modulo `CLUSTERS`. */
function createPoints(count: number): { position: Float32Array; color: Float32Array } {
  MathUtils.seededRandom(3)
  const random = (): number => MathUtils.seededRandom()
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())
  const [position, color] = [new Float32Array(3 * count), new Float32Array(3 * count)]
  for (let cluster = 0; cluster < CLUSTERS; cluster++) {
    const [away, angle, turn] = [0.5 * Math.sqrt(cluster + 0.3), 2.4 * cluster, 2 * Math.PI * random()]
    const [length, bend] = [0.12 + 0.18 * random(), 2.5 * random()]
    const { r, g, b } = new Color().setHSL(cluster / CLUSTERS, 0.9, 0.6, SRGBColorSpace).convertLinearToSRGB()
    for (let id = cluster; id < count; id += CLUSTERS) {
      const along = length * normal()
      const across = (0.025 / length) * 0.6 * normal() + bend * along ** 2 * 0.5
      const x = 1.6 * away * Math.cos(angle) + along * Math.cos(turn) - across * Math.sin(turn)
      const y = 0.85 * away * Math.sin(angle) + along * Math.sin(turn) + across * Math.cos(turn)
      position.set([x, y, 0.05 * normal()], 3 * id)
      color.set([r, g, b], 3 * id)
    }
  }
  return { position, color }
}

export function PointExplorer(): ReactNode {
  const initial = useMemo(() => createPoints(budget(1_000_000)), [])
  const [hovered, setHovered] = useState<{ id: number; point: Vector3; x: number; y: number } | null>(null)
  const hover = ({ particleId, point, clientX, clientY }: ParticleEvent): void =>
    setHovered({ id: particleId!, point, x: clientX, y: clientY })
  return (
    <div style={{ height: '100vh', background: '#05060c' }}>
      <HostCanvas frameloop="demand" camera={{ position: [0, 0, 5.4], fov: 45 }}>
        <ComputeParticles
          initial={initial}
          paused
          pickRadius={0.015}
          onPointerMove={hover}
          onPointerOut={() => setHovered(null)}
        >
          <Glow />
        </ComputeParticles>
        <mesh position={hovered?.point} visible={hovered !== null}>
          <ringGeometry args={[0.028, 0.038, 24]} />
          <meshBasicMaterial />
        </mesh>
      </HostCanvas>
      <div role="tooltip" style={{ ...TOOLTIP, left: (hovered?.x ?? 0) + 16, top: (hovered?.y ?? 0) + 16 }}>
        {hovered
          ? `Point ${hovered.id.toLocaleString('en')}\nCluster ${1 + (hovered.id % CLUSTERS)}`
          : `Hover over ${(initial.position.length / 3).toLocaleString('en')} points.`}
      </div>
    </div>
  )
}
