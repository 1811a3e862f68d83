import { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js'
import type { WebGLRenderer } from 'three'
import { BOIDS, padded, RADIUS } from '../crowd.js'
import { DT } from '../workload.js'

const literal = (value: number): string => value.toExponential()

/** `<Flock>`'s law, with a loop over every other boid, as three's own birds do it. */
const steering = (side: number): string => /* glsl */ `
  uniform sampler2D positions, velocities;
  void main() {
    ivec2 own = ivec2(gl_FragCoord.xy);
    vec3 here = texelFetch(positions, own, 0).xyz, moving = texelFetch(velocities, own, 0).xyz;
    vec3 offsets = vec3(0), headings = vec3(0), crowding = vec3(0);
    float count = 0.0;
    for (int y = 0; y < ${side}; y++) for (int x = 0; x < ${side}; x++) {
      vec3 offset = texelFetch(positions, ivec2(x, y), 0).xyz - here;
      float squared = dot(offset, offset);
      if (squared >= ${literal(RADIUS ** 2)} || ivec2(x, y) == own) continue;
      crowding += offset * max(inversesqrt(max(squared, 1e-16)) - ${literal(2 / RADIUS)}, 0.0);
      offsets += offset;
      headings += texelFetch(velocities, ivec2(x, y), 0).xyz;
      count++;
    }
    if (count > 0.0) moving += ${literal(DT)} * (offsets / count * ${literal(BOIDS.cohesion / RADIUS)}
      + (headings / count - moving) * ${literal(BOIDS.alignment)} - crowding * ${literal(BOIDS.separation)});
    gl_FragColor = vec4(normalize(moving) * clamp(length(moving), ${literal(BOIDS.minSpeed)}, ${literal(BOIDS.maxSpeed)}), 0);
  }`

/** Only the velocity's pass, each time from the same state. */
export function allPairs(renderer: WebGLRenderer, side: number, position: Float32Array, velocity: Float32Array) {
  const computation = new GPUComputationRenderer(side, side, renderer)
  const upload = (values: Float32Array) => {
    const texture = computation.createTexture()
    texture.image.data?.set(padded(values))
    return { value: texture }
  }
  const material = computation.createShaderMaterial(steering(side), {
    positions: upload(position),
    velocities: upload(velocity),
  })
  const { wrapS, wrapT, minFilter, magFilter } = computation.createTexture()
  const target = computation.createRenderTarget(side, side, wrapS, wrapT, minFilter, magFilter)
  return {
    frame: (): void => computation.doRenderTarget(material, target),
    read(): Float32Array {
      const data = new Float32Array(side * side * 4)
      renderer.readRenderTargetPixels(target, 0, 0, side, side, data)
      return data
    },
  }
}
