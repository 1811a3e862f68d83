// The rows for many small effects. Each figure comes from a fresh browser.
import type { Row, Section } from '../report.js'
import type { Scene } from './scene.js'

type Measure = (scene: Scene) => Promise<{ device: string; figures: Record<string, number> }>

const HOSTS = { webgpu: 'WebGPU', webgl: 'WebGPURenderer on WebGL', classic: 'WebGLRenderer' } as const
const ms = (name: string, value: number | undefined, more?: Partial<Row>): Row => ({
  name,
  value: value!,
  unit: 'ms',
  ...more,
})
const ratio = (name: string, value: number, atMost?: number): Row => ({ name, value, unit: '×', atMost })

async function effects(measure: Measure, n: number): Promise<Section> {
  const both = async (scene: Omit<Scene, 'measure'>) => {
    const { device, figures } = await measure({ ...scene, measure: 'shown' })
    return { device, figures: { ...figures, ...(await measure({ ...scene, measure: 'running' })).figures } }
  }
  const { device, figures: rival } = await both({ host: 'webgpu', n, isRival: true })
  const rows = [
    ms('r3f-vfx, until all show', rival.shown),
    ms('  CPU a frame', rival.cpu),
    ms('  longest task', rival.longest),
  ]
  for (const [host, name] of Object.entries(HOSTS) as [Scene['host'], string][]) {
    const { figures } = await both({ host, n })
    const { figures: one } = await measure({ host, n: 1, measure: 'running' })
    rows.push(
      ms(`${name}, until all show`, figures.shown),
      ratio('  against r3f-vfx', figures.shown! / rival.shown!, host === 'webgpu' ? 0.5 : 1),
      ms('  CPU a frame', figures.cpu),
      ratio('  against r3f-vfx', figures.cpu! / rival.cpu!, host === 'webgpu' ? 0.7 : undefined),
      ...(host === 'webgpu' ? [{ name: '  submits a frame, with the render', value: figures.submits!, unit: '' }] : []),
      ms('  longest task', figures.longest, { atMost: 50 }),
      ms('  longest task for one effect', one.longest, { atMost: 50 }),
      ms("  longest task of three's own start-up", one.startUp),
    )
  }
  return { title: `${n} effects of 1,000 particles`, device, rows }
}

async function instances(measure: Measure, n: number): Promise<Section> {
  const host = 'webgpu'
  const { device, figures: many } = await measure({ host, n, measure: 'instanced' })
  const { figures: one } = await measure({ host, n: 1, measure: 'instanced' })
  const { figures: plain } = await measure({ host, n, measure: 'plain' })
  const { figures: played } = await measure({ host, n: n / 10, measure: 'play' })
  const rows = [
    ms('CPU a frame', many.cpu),
    ms('  more than for one instance', many.cpu! - one.cpu!, { atMost: 1 }),
    ms('GPU, step', many.step),
    ms('GPU, draw', many.draw),
    ms('one plain effect of as many, step', plain.step),
    ms('one plain effect of as many, draw', plain.draw),
    ratio('GPU time against it', (many.step! + many.draw!) / (plain.step! + plain.draw!), 1.3),
    ms(`${n / 10} calls of play()`, played.play, { atMost: 1 }),
    { name: '  GPU allocations in their frame', value: played.allocations!, unit: '', atMost: 0 },
  ]
  return { title: `${n} moving instances of 1,000 particles`, device, rows }
}

async function surface(measure: Measure, n: number): Promise<Section> {
  const scene = { measure: 'surface', host: 'webgpu', n } as const
  const { device, figures: ours } = await measure(scene)
  const { figures: rival } = await measure({ ...scene, isRival: true })
  const { figures: halved } = await measure({ ...scene, isRival: true, isHalved: true })
  const rows = [
    ms('LiquidSurface', ours.time),
    ms("Babylon's FluidRenderer", rival.time),
    { ...ratio('  against ours', rival.time! / ours.time!), atLeast: 2 },
    ms('  with maps of half the size, as ours are', halved.time),
    ratio('  that against ours', halved.time! / ours.time!),
  ]
  return { title: `A frame with the surface of ${n} particles at 1080p`, device, rows }
}

async function waterOnWebGL(measure: Measure, counts: readonly number[]): Promise<Section> {
  const all = []
  for (const n of counts) all.push({ n, ...(await measure({ measure: 'water', host: 'webgl', n })) })
  const rows = all.map(({ n, figures }) => ms(`${n} particles`, figures.time))
  return { title: "A frame's steps of Matter on WebGL", device: all[0]!.device, rows }
}

async function graph(measure: Measure, n: number): Promise<Section> {
  const { device, figures: ours } = await measure({ measure: 'graph', host: 'webgpu', n })
  const { figures: onWebGL } = await measure({ measure: 'graph', host: 'webgl', n })
  const { figures: rival } = await measure({ measure: 'graph', host: 'webgl', n, isRival: true })
  // A rival that has put all nodes in one point has no stress, and its time proves nothing.
  const theirs = rival.stress ?? NaN
  const rows = [
    ms('a step on WebGPU', ours.time),
    ms('a step on WebGL', onWebGL.time),
    ms('@cosmos.gl/graph', rival.time),
    { ...ratio('  against ours on WebGPU', theirs > 0 ? rival.time! / ours.time! : NaN), atLeast: 1 },
    { name: 'our stress', value: ours.stress!, unit: '' },
    ratio("  against the rival's", ours.stress! / theirs, 1),
  ]
  return { title: `The layout of ${n} nodes and ${3 * n} links`, device, rows }
}

/** With `isSmall`, for a GPU in software. */
export const SCENE_WORKS = {
  effects: (measure: Measure, isSmall: boolean) => effects(measure, isSmall ? 4 : 100),
  instances: (measure: Measure, isSmall: boolean) => instances(measure, isSmall ? 10 : 1000),
  surface: (measure: Measure, isSmall: boolean) => surface(measure, isSmall ? 20_000 : 2 ** 20),
  graph: (measure: Measure, isSmall: boolean) => graph(measure, isSmall ? 1000 : 100_000),
  'water-webgl': (measure: Measure, isSmall: boolean) =>
    waterOnWebGL(measure, isSmall ? [400] : [10_000, 20_000, 40_000, 160_000]),
}
