import { uniform } from 'three/tsl'
import { DataTexture, type Node, Vector3, Vector4 } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { TexelNode } from '../gpu/three-compat/texel-node.js'
import { type Param, type ParamInfo, withInputs } from '../params/param.js'
import { nullOr } from '../validation/parse.js'
import type { Solid } from './solid/builds.js'
import { isMeshSource, type MeshSource } from './source.js'

/** The nearest surface to a point. */
export interface Nearest {
  /** Negative inside. */
  readonly distance: Node<'float'>
  /** A unit vector that leads out. */
  readonly normal: Node<'vec3'>
}

/** A mesh, as a stage sees it. Ask about it with `nearestOnSolid` and `trianglesAlong`. */
export interface SolidNode {
  /** The side of a cell of its distance field, or 0 if there is no mesh. */
  readonly spacing: Node<'float'>
  /** No vertex is farther from its origin than this. */
  readonly radius: Node<'float'>
  /** Whether some of its triangles enclose a volume. */
  readonly hasInside: Node<'bool'>
  /** The first node of the distance field, and their number along each axis. @internal */
  readonly origin: Node<'vec3'>
  /** @internal */
  readonly size: Node<'vec3'>
  /** The texels at which the triangles and the distance field begin. The tree comes first. @internal */
  readonly starts: Node<'vec2'>
  /** @internal */
  load(index: Node<'uint'>): Node<'vec4'>
}

/** A mesh as a bounding volume hierarchy, and as a signed distance field at the module's `resolution`. */
export function solidParam(info: ParamInfo): Param<MeshSource | null, MeshSource | null, SolidNode> {
  return {
    ...info,
    kind: 'mesh',
    default: null,
    dependsOn: ['resolution'],
    parse: nullOr(isMeshSource, 'a three.js object or geometry, a loaded glTF, the URL of one, or null'),
    load: (value, { resolution }, signal, onProgress) =>
      value === null
        ? null
        : import('./solid/builds.js').then(({ solidOf }) => solidOf(value, Number(resolution), { signal, onProgress })),
    bind() {
      const empty = new FloatTable()
      const [texels, width] = [new TexelNode(empty.node.value), uniform(1, 'uint')]
      const [origin, size, layout] = [uniform(new Vector4()), uniform(new Vector4()), uniform(new Vector3())]
      let solid: Solid | undefined
      const release = (): void => {
        if (solid?.users.delete(texels) && solid.users.size === 0) solid.table.dispose()
        empty.dispose()
      }
      const inputs = () => {
        // A module that is mounted again keeps its value.
        solid?.users.add(texels)
        return [texels, width, origin, size, layout]
      }
      return withInputs<MeshSource | null, SolidNode>(inputs, {
        uniform: texels,
        variant: null,
        set(_value, loaded) {
          if (loaded !== solid) release()
          solid = loaded as Solid | undefined
          texels.value = (solid?.table ?? empty).node.value
          width.value = (texels.value as DataTexture).image.width
          origin.value.w = 0
          if (!solid) return
          solid.users.add(texels)
          const { lattice } = solid
          origin.value.set(...lattice.origin.toArray(), lattice.spacing)
          size.value.set(...lattice.size.toArray(), solid.radius)
          layout.value.set(...solid.starts, Number(solid.hasInside))
        },
        read: () => ({
          spacing: origin.w,
          radius: size.w,
          hasInside: layout.z.greaterThan(0),
          origin: origin.xyz,
          size: size.xyz,
          starts: layout.xy,
          load: (index) => texels.at(index, width),
        }),
        dispose: release,
      })
    },
  }
}
