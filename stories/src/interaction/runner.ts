import {
  Bone,
  CapsuleGeometry,
  Color,
  Float32BufferAttribute,
  MathUtils,
  MeshStandardMaterial,
  Skeleton,
  SkinnedMesh,
  Uint16BufferAttribute,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

/** A bone, and the capsule that it carries: how far that reaches up or down from the joint, and its radius. */
type Limb = [name: string, parent: string | null, x: number, y: number, reach: number, radius: number]

const LIMBS: Limb[] = [
  ['hips', null, 0, 0.98, 0.12, 0.135],
  ['chest', 'hips', 0, 1.2, 0.2, 0.16],
  ['head', 'chest', 0, 1.65, 0.05, 0.105],
  ...[-1, 1].flatMap((side): Limb[] => [
    [`thigh ${side}`, 'hips', 0.09 * side, 0.94, -0.42, 0.078],
    [`shin ${side}`, `thigh ${side}`, 0.09 * side, 0.52, -0.43, 0.056],
    [`foot ${side}`, `shin ${side}`, 0.09 * side, 0.07, -0.15, 0.042],
    [`arm ${side}`, 'chest', 0.22 * side, 1.44, -0.28, 0.05],
    [`forearm ${side}`, `arm ${side}`, 0.22 * side, 1.16, -0.3, 0.04],
  ]),
]

const indexOf = (name: string | null): number => LIMBS.findIndex(([own]) => own === name)

function skinOf([name, parent, x, y, reach, radius]: Limb): CapsuleGeometry {
  const geometry = new CapsuleGeometry(radius, Math.abs(reach), 6, 16, 6).translate(x, y + reach / 2, 0)
  const { position } = geometry.attributes
  const heights = Array.from({ length: position!.count }, (_, i) => position!.getY(i))
  // Near its joint it also follows the parent.
  const weightAt = (height: number): number => MathUtils.smoothstep((height - y) * Math.sign(reach), -0.16, 0.08)
  const colorAt = (height: number): number[] =>
    new Color('#ff4d12').lerp(new Color('#ffc46b'), (height / 1.8) ** 2).toArray()
  const joints = [indexOf(name), Math.max(0, indexOf(parent)), 0, 0]
  return geometry
    .setAttribute(
      'skinIndex',
      new Uint16BufferAttribute(
        heights.flatMap(() => joints),
        4,
      ),
    )
    .setAttribute(
      'skinWeight',
      new Float32BufferAttribute(
        heights.map(weightAt).flatMap((own) => [own, 1 - own, 0, 0]),
        4,
      ),
    )
    .setAttribute('color', new Float32BufferAttribute(heights.flatMap(colorAt), 3))
}

/** A skinned figure that faces +Z. Any rigged glTF would do as well. */
export function createRunner(): SkinnedMesh {
  const mesh = new SkinnedMesh(mergeGeometries(LIMBS.map(skinOf)), new MeshStandardMaterial({ vertexColors: true }))
  const bones = LIMBS.map(([name]) => Object.assign(new Bone(), { name }))
  LIMBS.forEach(([, parent, x, y], i) => {
    const [, , parentX = 0, parentY = 0] = LIMBS[indexOf(parent)] ?? []
    ;(bones[indexOf(parent)] ?? mesh).add(bones[i]!)
    bones[i]!.position.set(x - parentX, y - parentY, 0)
  })
  mesh.updateMatrixWorld(true)
  mesh.bind(new Skeleton(bones))
  return mesh
}

/** Poses it as it runs round a circle. */
export function runAt(mesh: SkinnedMesh, seconds: number): void {
  const [stride, lap] = [seconds * 7, seconds * 1.1]
  const bend = (name: string, x: number, y = 0): void => void mesh.skeleton.bones[indexOf(name)]!.rotation.set(x, y, 0)
  mesh.position.set(1.5 * Math.sin(lap), 0.05 * Math.cos(2 * stride + 2.6), 0.9 * Math.cos(lap))
  mesh.rotation.y = Math.atan2(1.5 * Math.cos(lap), -0.9 * Math.sin(lap))
  bend('hips', 0.14, 0.12 * Math.sin(stride))
  bend('chest', 0.1, -0.35 * Math.sin(stride))
  for (const side of [-1, 1]) {
    const swing = side * Math.sin(stride)
    bend(`thigh ${side}`, -0.42 - 0.75 * swing)
    bend(`shin ${side}`, 1.05 + 0.8 * side * Math.cos(stride + 0.5))
    bend(`foot ${side}`, -1.15)
    bend(`arm ${side}`, 0.8 * swing)
    bend(`forearm ${side}`, -1.45 + 0.25 * swing)
  }
}
