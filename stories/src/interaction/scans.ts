// Two made-up scans. PLYLoader gives the same kind of geometry: points with colors, and no triangles.
import { BufferGeometry, Color, Float32BufferAttribute, MathUtils, Vector3 } from 'three'

type Sample = [position: Vector3, color: Color]

const random = (): number => MathUtils.seededRandom()
const anyDirection = (): Vector3 =>
  new Vector3().setFromSphericalCoords(1, Math.acos(2 * random() - 1), 2 * Math.PI * random())
const SUN = new Vector3(0.5, 0.75, 0.45).normalize()
const lit = (color: Color, normal: Vector3): Color =>
  color.multiplyScalar(0.2 + 0.8 * (0.5 + 0.5 * normal.dot(SUN)) ** 2)

function cloudOf(samples: Sample[]): BufferGeometry {
  const flat = (part: 0 | 1) =>
    new Float32BufferAttribute(
      samples.flatMap((sample) => [...sample[part]]),
      3,
    )
  return new BufferGeometry().setAttribute('position', flat(0)).setAttribute('color', flat(1))
}

export function scanTree(): BufferGeometry {
  MathUtils.seededRandom(4)
  const samples: Sample[] = []
  const grow = (from: Vector3, heading: Vector3, length: number, depth: number): void => {
    for (let i = 0; i < 7000 * length ** 2; i++) {
      const [normal, along] = [anyDirection().projectOnPlane(heading).normalize(), random()]
      const point = from.clone().addScaledVector(heading, along * length)
      samples.push([
        point.addScaledVector(normal, 0.11 * length ** 1.5 * (1 - 0.35 * along)),
        lit(new Color('#a07850'), normal),
      ])
    }
    const tip = from.clone().addScaledVector(heading, length)
    const leaf = new Color('#ff3d2e').lerp(new Color('#ffc933'), random() ** 2)
    for (let i = 0; depth === 0 && i < 420; i++) {
      const normal = anyDirection()
      samples.push([tip.clone().addScaledVector(normal, 0.2 * Math.cbrt(random())), lit(leaf.clone(), normal)])
    }
    const turn = 2 * Math.PI * random()
    const side = anyDirection().projectOnPlane(heading).normalize()
    for (let i = 0; depth > 0 && i < 3; i++) {
      const out = side.clone().applyAxisAngle(heading, turn + (2 * Math.PI * i) / 3)
      grow(
        tip,
        heading
          .clone()
          .addScaledVector(out, 0.5 + 0.5 * random())
          .normalize(),
        length * (0.6 + 0.15 * random()),
        depth - 1,
      )
    }
  }
  grow(new Vector3(), new Vector3(0, 1, 0), 1, 5)
  return cloudOf(samples)
}

export function scanShell(): BufferGeometry {
  MathUtils.seededRandom(1)
  return cloudOf(
    Array.from({ length: 150_000 }, (): Sample => {
      // A logarithmic spiral, with more points where it has more surface.
      const [angle, around] = [Math.log(random() + 1e-4) / 0.24, 2 * Math.PI * random()]
      const [size, out] = [Math.exp(0.12 * angle), new Vector3(Math.cos(angle), Math.sin(angle), 0)]
      const normal = out.clone().multiplyScalar(Math.cos(around)).setZ(Math.sin(around))
      const point = out.multiplyScalar(size).addScaledVector(normal, size * (0.38 + 0.012 * Math.sin(28 * angle)))
      const stripe = MathUtils.smoothstep(Math.sin(9 * angle + 2 * Math.cos(around)), -0.3, 0.3)
      return [point, lit(new Color('#1f8fd6').lerp(new Color('#f2f6ff'), stripe), normal)]
    }),
  )
}
