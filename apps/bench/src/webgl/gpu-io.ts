import { FLOAT, GPUComposer, GPULayer, GPUProgram, NEAREST, REPEAT } from 'gpu-io'
import { REACTION } from '../gray-scott.js'

const SHADER = /* glsl */ `
  in vec2 v_uv;
  uniform sampler2D u_state;
  uniform vec2 u_cell, u_diffusion, u_rates;
  out vec2 out_state;
  void main() {
    vec2 own = texture(u_state, v_uv).xy;
    vec2 across = vec2(u_cell.x, 0), up = vec2(0, u_cell.y);
    vec2 around = texture(u_state, v_uv + across).xy + texture(u_state, v_uv - across).xy
      + texture(u_state, v_uv + up).xy + texture(u_state, v_uv - up).xy - 4.0 * own;
    float reaction = own.x * own.y * own.y;
    out_state = own + u_diffusion * around
      + vec2(u_rates.x * (1.0 - own.x) - reaction, reaction - (u_rates.x + u_rates.y) * own.y);
  }
`

/** Gray-Scott in gpu-io, on a layer of two 32-bit floats. */
export function gpuIO(side: number, u: Float32Array, v: Float32Array, substeps: number) {
  const composer = new GPUComposer({ canvas: document.createElement('canvas') })
  const array = Float32Array.from({ length: 2 * u.length }, (_, i) => (i % 2 ? v : u)[i >> 1]!)
  const state = new GPULayer(composer, {
    name: 'state',
    dimensions: [side, side],
    numComponents: 2,
    type: FLOAT,
    filter: NEAREST,
    wrapX: REPEAT,
    wrapY: REPEAT,
    numBuffers: 2,
    array,
  })
  const pairs = {
    u_cell: [1 / side, 1 / side],
    u_diffusion: [...REACTION.diffusion],
    u_rates: [REACTION.feed, REACTION.kill],
  }
  const uniforms = Object.entries(pairs).map(([name, value]) => ({ name, value, type: FLOAT }) as const)
  const program = new GPUProgram(composer, { name: 'react', fragmentShader: SHADER, uniforms })
  return {
    gl: composer.gl,
    frame: (): void => {
      for (let i = 0; i < substeps; i++) composer.step({ program, input: state, output: state })
    },
    readV: (): Float32Array => (state.getValues() as Float32Array).filter((_value, i) => i % 2 === 1),
  }
}
