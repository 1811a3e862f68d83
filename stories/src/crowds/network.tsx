import { type ReactNode, useMemo } from 'react'
import { Attractor, ComputeParticles, Drag, LinkLines, NBody, Springs, Sprites } from 'r3f-compute'
import { Color, MathUtils } from 'three'
import { budget, useBudget } from '../budget.js'

export interface NetworkProps {
  repulsion: number
  theta: number
}

/** A tree in which each node joins an earlier one, with some links between cousins. Each starts near its parent. */
function grow(count: number): { links: number[]; initial: { position: number[]; color: number[] } } {
  MathUtils.seededRandom(1)
  const random = (): number => MathUtils.seededRandom()
  const [links, position, color] = [[] as number[], [0, 0, 0], [1, 1, 1]]
  const [parents, headings, depths] = [[0], [0], [0]]
  for (let id = 1; id < count; id++) {
    const parent = id < 12 ? 0 : 1 + Math.floor(random() * (id - 1))
    const depth = (depths[id] = depths[parent]! + 1)
    const heading = (headings[id] = id < 12 ? id * 0.571 : headings[parent]! + ((random() - 0.5) * 1.6) / depth)
    parents[id] = parent
    links.push(id, parent, ...(random() < 0.3 ? [id, parents[parent]!] : []))
    const reach = 0.16 * depth + 0.1 * random()
    position.push(reach * Math.cos(heading), reach * Math.sin(heading), 0)
    color.push(...new Color().setHSL(heading / (2 * Math.PI), 0.85, 0.62).toArray())
  }
  return { links, initial: { position, color } }
}

export function Network({ repulsion, theta }: NetworkProps): ReactNode {
  const count = Math.max(2000, budget(useBudget({ webgpu: 100_000, webgl: 20_000 })))
  const { links, initial } = useMemo(() => grow(count), [count])
  const spacing = 3 / Math.sqrt(count)
  return (
    <ComputeParticles initial={initial} maxSteps={1}>
      <Springs links={links} restLength={spacing} stiffness={Infinity} substeps={1} />
      <NBody strength={-repulsion / count} softening={spacing} theta={theta} />
      <Attractor strength={0.6} falloff="constant" />
      <Drag coefficient={3} />
      <LinkLines width={0.15 * spacing} opacity={0.5} />
      <Sprites size={0.5 * spacing} opacity={0.6} />
    </ComputeParticles>
  )
}
