import type { Vector3, WebGLRenderer } from 'three'
import { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js'
import type { Variable } from 'three/addons/misc/GPUComputationRenderer.js'
import { accelerate, checkSteps, DT, LAW } from '../workload.js'
import type { Sample } from '../workload.js'

const HEAD = /* glsl */ `
  uniform vec3 center;
  uniform float dt, gravity, strength, softening, damping, halfSize, bounce;
  void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec3 p = texelFetch(positions, texel, 0).xyz;
    vec3 v = texelFetch(velocities, texel, 0).xyz;
`

// Each variable is a pass of its own and sees the other's old value. Moving by the old velocity means that the forces
// are only computed once, which is the fastest way to use the class.
const POSITION = /* glsl */ `${HEAD}
    gl_FragColor = vec4(clamp(p + v * dt, -halfSize, halfSize), 0.0);
  }
`
const VELOCITY = /* glsl */ `${HEAD}
    v *= mix(vec3(1.0), vec3(-bounce), greaterThan(abs(p + v * dt), vec3(halfSize)));
    vec3 d = center - p;
    float inverse = inversesqrt(dot(d, d) + softening * softening);
    vec3 a = d * (strength * inverse * inverse * inverse) + vec3(0.0, gravity, 0.0);
    gl_FragColor = vec4((v + a * dt) * damping, 0.0);
  }
`

function referenceStep(position: Vector3, velocity: Vector3): void {
  const next = position.clone().addScaledVector(velocity, DT)
  for (const axis of ['x', 'y', 'z'] as const) if (Math.abs(next[axis]) > LAW.half) velocity[axis] *= -LAW.bounce
  accelerate(position, velocity)
  position.copy(next.clampScalar(-LAW.half, LAW.half))
}

/** The workload in GLSL, as three's own examples use `GPUComputationRenderer`. */
export function handWritten(
  renderer: WebGLRenderer,
  side: number,
  start: Float32Array,
): { frame: () => void; check(): void } {
  const computation = new GPUComputationRenderer(side, side, renderer)
  const initial = computation.createTexture()
  start.forEach((value, i) => ((initial.image.data as Float32Array)[Math.floor(i / 3) * 4 + (i % 3)] = value))
  const positions = computation.addVariable('positions', POSITION, initial)
  const velocities = computation.addVariable('velocities', VELOCITY, computation.createTexture())

  const values = { ...LAW, dt: DT, damping: Math.exp(-LAW.drag * DT), halfSize: LAW.half }
  for (const variable of [positions, velocities]) {
    computation.setVariableDependencies(variable, [positions, velocities])
    for (const [name, value] of Object.entries(values)) variable.material.uniforms[name] = { value }
  }
  const problem = computation.init()
  if (problem) throw new Error(problem)

  const frame = (): void => {
    // It gets the same saving as we do: no clearing of texels that are about to be written.
    renderer.autoClear = false
    computation.compute()
    renderer.autoClear = true
  }
  const rowsOf = (variable: Variable): Float32Array => {
    const data = new Float32Array(side * 4 * 4)
    renderer.readRenderTargetPixels(computation.getCurrentRenderTarget(variable), 0, side - 4, side, 4, data)
    return data
  }
  const sample = (): Sample => ({ position: rowsOf(positions), velocity: rowsOf(velocities), stride: 4 })
  return {
    frame,
    check() {
      const before = sample()
      frame()
      checkSteps('hand-written GLSL', before, sample(), 1, referenceStep)
    },
  }
}
