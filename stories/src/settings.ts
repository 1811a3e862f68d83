// The pages of the two kinds of simulation. Their defaults and checks are the library's own.
import type { FieldSettings, ParticleSettings } from 'r3f-compute/core'
import type { Control, Page } from './controls.js'
import { FIELD_SETTINGS, PARTICLE_SETTINGS } from './workbench/internals.js'

const codeOnly = (type: string, description: string): Control => ({
  kind: 'object',
  isCodeOnly: true,
  type,
  description,
})

const CLOCK = {
  timeScale: { kind: 'number', min: 0, max: 4, description: 'How fast the clock runs.' },
  paused: { kind: 'boolean', description: 'A paused simulation requests no frames.' },
  timeStep: {
    kind: 'number',
    min: 0.004,
    max: 0.1,
    step: 0.001,
    unit: 's',
    description: 'The fixed step. Drawing smooths between steps.',
  },
  seed: { kind: 'number', min: 0, max: 100, step: 1, description: 'The same seed gives the same run on every host.' },
  maxSteps: codeOnly('number', 'Time beyond this many steps in a frame is dropped.'),
  prewarm: { ...codeOnly('number', 'How long to simulate before the first picture.'), unit: 's' },
  name: codeOnly('string', 'Names the group, and the simulation in errors.'),
  pauseWhenHidden: codeOnly('boolean', 'Neither steps nor draws while it is off screen.'),
  respectReducedMotion: codeOnly('boolean', 'Shows a still picture to those who prefer reduced motion.'),
  preload: codeOnly('boolean', 'Compiles everything, and then neither steps nor draws.'),
  seekable: codeOnly('boolean', 'Keeps checkpoints from the start, so that even the first seek is fast.'),
  initial: codeOnly('{ [name]: number[] }', 'Starting values, read at the start and at reset().'),
} satisfies Record<string, Control>

function propsOf<Settings>(
  {
    defaults,
    parsers,
    structural,
  }: { defaults: Settings; parsers: Record<keyof Settings, Control['parse']>; structural: readonly string[] },
  controls: Record<keyof Settings, Control>,
): Page['props'] {
  const keys = Object.keys(controls) as (keyof Settings & string)[]
  return Object.fromEntries(
    keys.map((key) => [
      key,
      { default: defaults[key], parse: parsers[key], structural: structural.includes(key), ...controls[key] },
    ]),
  )
}

export const PARTICLES_PAGE: Page = {
  name: 'ComputeParticles',
  description: 'A pool of particles. Its children say how they are born, move and look.',
  props: propsOf<ParticleSettings>(PARTICLE_SETTINGS, {
    count: {
      kind: 'number',
      type: 'number | { webgpu, webgl }',
      default: 65_536,
      min: 0,
      max: 1_000_000,
      step: 1000,
      description: 'How many particles fit. A change keeps those that exist.',
    },
    ...CLOCK,
    space: codeOnly("'local' | 'world'", 'Whether particles move with the group, or are left behind.'),
    precision: codeOnly(
      "'full' | 'half' | { [attribute]: 'full' | 'half' }",
      'Half keeps color, size and opacity in 16 bits on WebGPU.',
    ),
    workgroupSize: codeOnly("number | 'auto'", 'Threads in a workgroup on WebGPU.'),
    frameBudget: { ...codeOnly('number', 'While frames take longer, fewer particles take part.'), unit: 'ms' },
    dimensions: codeOnly('2 | 3', 'With 2, the particles stay in the XY plane.'),
    instanced: codeOnly('boolean', 'Plays once for each ParticleInstance.'),
  }),
}

export const FIELD_PAGE: Page = {
  name: 'ComputeField',
  description: 'A grid of cells. Its children say what they hold, and how they change and look.',
  props: propsOf<FieldSettings>(FIELD_SETTINGS, {
    size: {
      kind: 'number',
      type: 'number | [x, y] | [x, y, z]',
      min: 16,
      max: 512,
      step: 16,
      unit: 'cells',
      description: 'Along each side. A change keeps the picture.',
    },
    edges: { kind: 'choice', options: ['clamp', 'wrap', 'zero'], description: 'What lies beyond an edge.' },
    extent: { kind: 'number', min: 1, max: 8, unit: 'units', description: 'The length of its longest side.' },
    ...CLOCK,
  }),
}
