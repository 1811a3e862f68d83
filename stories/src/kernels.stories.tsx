import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useMemo } from 'react'
import type { ReactNode } from 'react'
import { useBuffer, useKernel } from 'r3f-compute'
import { Sphere } from 'three'
import { color, float, mix, vec3, vertexIndex } from 'three/tsl'
import { MeshBasicNodeMaterial, PlaneGeometry } from 'three/webgpu'
import { controls, slider } from './controls.js'

export default { title: 'Kernels' } satisfies Meta

const SIDE = 48

/** One kernel writes the vertices of a mesh, and its material reads them. */
function Sheet({ height }: { height: number }): ReactNode {
  const points = useBuffer('vec3', SIDE * SIDE)
  useKernel({
    name: 'ripple',
    everyFrame: true,
    count: [SIDE, SIDE],
    writes: { points },
    params: { height },
    body(arrays, { index, coord, params, time }) {
      const { x, y } = vec3(coord)
        .div(SIDE - 1)
        .sub(0.5)
        .mul(4)
      const away = vec3(x, y, 0).length()
      arrays.points
        .element(index)
        .assign(vec3(x, away.mul(4).sub(time.mul(2)).sin().mul(params.height).div(away.add(1)), y))
    },
  })
  const [geometry, material] = useMemo(() => {
    const point = points.element(vertexIndex).toVarying()
    const colorNode = mix(color('#3d3dff'), color('#35e0c8'), point.y.mul(2).add(float(0.4)).clamp())
    // Only the GPU knows where the vertices are.
    const boundingSphere = new Sphere(undefined, Infinity)
    return [
      Object.assign(new PlaneGeometry(1, 1, SIDE - 1, SIDE - 1), { boundingSphere }),
      new MeshBasicNodeMaterial({ positionNode: point, colorNode, wireframe: true }),
    ]
  }, [points])
  useEffect(() => () => [geometry, material].forEach((each) => each.dispose()), [geometry, material])
  return <mesh geometry={geometry} material={material} frustumCulled={false} />
}

export const UseKernel: StoryObj<{ height: number }> = {
  name: 'useKernel',
  ...controls({ height: slider(0.5, 0, 1, 0.01, 'Of the waves') }),
  render: (args) => <Sheet {...args} />,
}
