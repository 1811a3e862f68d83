import { createComponent, defineModule } from 'r3f-compute'
import { float, Fn, positionGeometry, uint, vec4, vertexIndex } from 'three/tsl'
import { BufferAttribute, BufferGeometry, Mesh, NodeMaterial } from 'three/webgpu'

/** A drawing is given the particles in memory order. This one shows each id as a bar of that height, left to right. */
export const MemoryOrder = createComponent(
  defineModule({
    name: 'MemoryOrder',
    draw({ count, appearance }) {
      const corners = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0]
      const positions = Float32Array.from({ length: count * 18 }, (_, i) => corners[i % 18])
      const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3))
      const material = new NodeMaterial()
      material.colorNode = vec4(1)
      material.vertexNode = Fn(() => {
        const index = vertexIndex.div(uint(6))
        const { id } = appearance(index).particle
        return vec4(positionGeometry.x.add(float(index)), positionGeometry.y.mul(float(id)), 0, count / 2).sub(
          vec4(count / 2, count / 2, 0, 0),
        )
      })()
      const object = Object.assign(new Mesh(geometry, material), { frustumCulled: false })
      return { object, dispose: () => [geometry, material].forEach((each) => each.dispose()) }
    },
  }),
)

/** The ids, from a picture with a pixel for each particle both ways. */
MemoryOrder.read = ({ width, lit }) => {
  const heights = Array.from({ length: width }, () => 0)
  for (const [x] of lit(128)) heights[x]++
  return heights
}
