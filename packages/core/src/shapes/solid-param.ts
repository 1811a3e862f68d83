import { select, uint, uniform, vec3, vec4 } from 'three/tsl'
import { type Node, Vector3 } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { type Param, type ParamInfo, withInputs } from '../params/param.js'
import { blendCorners } from '../tsl/lattice.js'
import { safeNormalize } from '../tsl/vectors.js'
import { nullOr } from '../validation/parse.js'
import type { DistanceField } from './distance-field.js'
import { isMeshSource, type MeshSource } from './source.js'

/** The nearest surface to a point. */
export interface Nearest {
  /** Negative inside. */
  readonly distance: Node<'float'>
  /** A unit vector that leads out. */
  readonly normal: Node<'vec3'>
}

/** A mesh, as a stage sees it. */
export interface SolidNode {
  /** The size of the finest detail that it holds, or 0 if there is no mesh. */
  readonly spacing: Node<'float'>
  nearest(point: Node<'vec3'>): Nearest
}

/** A mesh as a signed distance field, which is baked at the module's `resolution`. */
export function solidParam(info: ParamInfo): Param<MeshSource | null, MeshSource | null, SolidNode> {
  return {
    ...info,
    kind: 'mesh',
    default: null,
    dependsOn: ['resolution'],
    parse: nullOr(isMeshSource, 'a three.js object or geometry, a loaded glTF, the URL of one, or null'),
    load: (value, { resolution }, signal) =>
      value === null
        ? null
        : import('./distance-field.js').then(({ bakeDistanceField }) =>
            bakeDistanceField(value, Number(resolution), signal),
          ),
    bind() {
      const table = new FloatTable()
      const [size, origin, spacing] = [uniform(new Vector3()), uniform(new Vector3()), uniform(0)]
      const nearest = (point: Node<'vec3'>): Nearest => {
        const cell = point.sub(origin).div(spacing).toVar()
        const beyond = cell
          .sub(cell.clamp(vec3(0), size.sub(1)))
          .mul(spacing)
          .toVar()
        const field = blendCorners(cell, size.sub(1), 3, ({ x, y, z }) =>
          table.load(uint(z.mul(size.y).add(y).mul(size.x).add(x))),
        )
        // Outside the lattice this is never more than the true distance.
        const distance = select(beyond.dot(beyond).greaterThan(0), vec4(beyond, field.w).length(), field.w).toVar()
        return {
          distance,
          normal: safeNormalize(field.xyz.mul(field.w.abs().max(spacing)).add(beyond).toVar()).toVar(),
        }
      }
      return withInputs<MeshSource | null, SolidNode>(() => [...table.inputs, size, origin, spacing], {
        uniform: table.node,
        variant: null,
        set(_value, loaded) {
          const field = loaded as DistanceField | undefined
          spacing.value = field?.spacing ?? 0
          table.clear()
          if (!field) return
          table.reserve(field.data.length / 4)
          table.data.set(field.data)
          table.commit()
          size.value.copy(field.size)
          origin.value.copy(field.origin)
        },
        read: () => ({ spacing, nearest }),
        dispose: () => table.dispose(),
      })
    },
  }
}
