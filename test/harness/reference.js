// The laws in the docs, in float64, written for reading and with nothing shared with the shaders.
import { Euler, Matrix4, Quaternion, Vector3 } from 'three'

const vector = (values) => new Vector3(...values)
const turn = (rotation) => new Quaternion().setFromEuler(new Euler(...rotation))

function toward(d, { strength, softening, radius = Infinity, falloff = 'inverse-square' }) {
  const distance = d.length()
  if (distance === 0 || distance > radius) return new Vector3()
  if (falloff === 'inverse-square') return d.multiplyScalar(strength / (distance ** 2 + softening ** 2) ** 1.5)
  return d.setLength(falloff === 'constant' ? strength : strength * (1 - distance / radius))
}

const gravity = ({ acceleration = [0, -9.81, 0] }) => ({ force: () => vector(acceleration) })

const attractor = ({ position = [0, 0, 0], ...law }) => ({ force: (p) => toward(vector(position).sub(p), law) })

const vortex = ({ position = [0, 0, 0], rotation = [0, 0, 0], ...law }) => ({
  force(p) {
    const local = p.clone().sub(vector(position)).applyQuaternion(turn(rotation).invert())
    return toward(new Vector3(local.z, 0, -local.x), law).applyQuaternion(turn(rotation))
  },
})

const drag = ({ coefficient }) => ({ velocity: (v, dt) => v.multiplyScalar(Math.exp(-coefficient * dt)) })

const speedLimit = ({ min = 0, max = Infinity }) => ({ velocity: (v) => v.clampLength(min, max) })

function boundary({
  size,
  mode = 'bounce',
  bounce = 1,
  position = [0, 0, 0],
  rotation = [0, 0, 0],
  scale = [1, 1, 1],
}) {
  const matrix = new Matrix4().compose(vector(position), turn(rotation), vector(scale))
  const linear = matrix.clone().setPosition(0, 0, 0)
  return {
    constrain(p, v) {
      p.applyMatrix4(matrix.clone().invert())
      v.applyMatrix4(linear.clone().invert())
      ;['x', 'y', 'z'].forEach((axis, i) => {
        const wall = (Math.sign(p[axis]) * size[i]) / 2
        if (Math.abs(p[axis]) <= size[i] / 2) return
        if (mode === 'wrap') return void (p[axis] -= 2 * wall)
        p[axis] = wall - (p[axis] - wall) * bounce
        if (v[axis] * wall > 0) v[axis] *= -bounce
      })
      p.applyMatrix4(matrix)
      v.applyMatrix4(linear)
    },
  }
}

export const LAWS = { gravity, attractor, vortex, drag, speedLimit, boundary }

export function integrate(initial, laws, steps, dt = 1 / 60) {
  const result = { position: [], velocity: [] }
  for (let i = 0; i < initial.position.length; i += 3) {
    const p = new Vector3().fromArray(initial.position, i)
    const v = new Vector3().fromArray(initial.velocity, i)
    for (let step = 0; step < steps; step++) {
      const a = new Vector3()
      for (const law of laws) if (law.force) a.add(law.force(p))
      v.addScaledVector(a, dt)
      for (const law of laws) law.velocity?.(v, dt)
      p.addScaledVector(v, dt)
      for (const law of laws) law.constrain?.(p, v)
    }
    result.position.push(...p)
    result.velocity.push(...v)
  }
  return result
}
