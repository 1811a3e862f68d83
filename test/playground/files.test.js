// A designer's own files on their way in and out, and pictures of the result.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { encode } from 'fast-png'
import { unzipSync } from 'fflate'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { sourceAlias } from '../../scripts/source-alias.js'
import { expectClose } from '../harness/numbers.js'
import { root } from '../harness/shell.js'
import { HOSTS, imageOf, newDesigner, withBrowser, START, WAIT } from './designer.js'

withBrowser()

/** Red over green. */
const FLAG = encode({
  width: 16,
  height: 16,
  data: Uint8Array.from({ length: 1024 }, (_, i) => (i % 4 === 3 || i % 4 === Number(i >= 512) ? 255 : 0)),
})
/** Black ink, with none in the middle. */
const RING = '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="none" stroke="#000" stroke-width="2"/></svg>'

/** A flat square of 200 units, which is blue by its texture. */
function plate() {
  const corners = [0, 0, 0, 0, 0, 200, 200, 0, 0, 200, 0, 0, 0, 0, 200, 200, 0, 200]
  const uri = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`
  const floats = { bufferView: 0, componentType: 5126, count: 6 }
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: uri(encode({ width: 1, height: 1, data: new Uint8Array([0, 0, 255, 255]) })) }],
    accessors: [
      { ...floats, type: 'VEC3', min: [0, 0, 0], max: [200, 0, 200] },
      { ...floats, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 72 }],
    buffers: [{ byteLength: 72, uri: uri(new Float32Array(corners).buffer) }],
  })
}

const still = (name, count, ...children) => ({
  version: 1,
  type: 'ComputeParticles',
  props: { name, count, prewarm: 0.5, timeScale: 0 },
  children,
})
const ONE = { type: 'Emitter', props: { speed: 0, lifetime: 'Infinity', bursts: [{ count: 1 }] } }
const VIEWPORT = { width: 900, height: 400 }
const only = (channel) => (pixel) =>
  pixel[channel] > 90 && [0, 1, 2].every((i) => i === channel || pixel[i] < 0.7 * pixel[channel])
const [isRed, isGreen, isBlue] = [0, 1, 2].map(only)

async function use({ drop, byRole, press, page }, files, label, isNew = false) {
  await drop(files)
  await byRole('radio', label).check()
  await byRole('checkbox', 'In a new piece').setChecked(isNew)
  await press('Use it')
  await page.getByText(isNew ? 'Started a piece' : `Added ${Object.keys(files)[0]}`).waitFor()
}

function expectFlag({ count }) {
  const [red, green] = [
    count((pixel, _x, y) => isRed(pixel) && y < 0.5),
    count((pixel, _x, y) => isGreen(pixel) && y > 0.5),
  ]
  expect(Math.min(red, green)).toBeGreaterThan(40)
  expect(count((pixel, _x, y) => (y > 0.52 && isRed(pixel)) || (y < 0.48 && isGreen(pixel)))).toBe(0)
}

test.for(HOSTS)('files become a sprite, a flipbook, a mesh, a shape and a collider on %s', async (host) => {
  const designer = await newDesigner({ viewport: VIEWPORT, policy: "default-src 'self'; img-src 'self' data:" })
  const { page, byRole, press, visit, look, ready, drop, kept } = designer
  await visit(still('One', 1, ONE), host)
  await press('No gizmos')
  await use(designer, { 'flag.png': FLAG }, 'A sprite')
  expectFlag(await look())

  await drop({ 'flag_1x2.png': FLAG })
  await byRole('checkbox', 'In a new piece').uncheck()
  await press('Use it')
  await page.getByText('Added flag_1x2.png').waitFor()
  const frame = await look()
  expect([frame.count(isRed), frame.count(isGreen)].toSorted((a, b) => a - b).map((n) => Math.min(n, 200))).toEqual([
    0, 200,
  ])

  await use(designer, { 'plate.gltf': plate() }, 'A mesh at each particle')
  await byRole('switch', 'Sprites enabled').click()
  await expect.poll(async () => (await kept()).children[1].props.enabled).toBe(false)
  await page.reload()
  await ready('One')
  await press('No gizmos')
  expect((await look()).count(isBlue)).toBeGreaterThan(40)

  const dots = { type: 'Sprites', props: { size: 0.1, opacity: 1 } }
  await drop({ 'dots.json': JSON.stringify(still('Dots', 600, dots)) })
  await ready('Dots')
  await use(designer, { 'ring.svg': RING }, 'A shape that particles gather into')
  const ring = await look()
  expect(ring.lit).toBeGreaterThan(3000)
  expect(ring.count((pixel, x, y) => Math.hypot(x - 0.5, y - 0.5) < 0.1 && Math.max(...pixel.slice(0, 3)) > 64)).toBe(0)

  const dropped = { type: 'Emitter', props: { ...ONE.props, position: [0, 1, 0] } }
  const falling = still('Ball', 1, dropped, { type: 'Gravity', props: { acceleration: [0, -60, 0] } }, dots)
  await drop({ 'ball.json': JSON.stringify(falling) })
  await ready('Ball')
  expect((await look()).lit).toBe(0)
  await use(designer, { 'plate.gltf': plate() }, 'A collider')
  expect((await look()).count((pixel, _x, y) => y < 0.52 && Math.max(...pixel.slice(0, 3)) > 64)).toBeGreaterThan(10)
})

test.for(HOSTS)('a piece keeps its camera, background and bloom, and exports them as a PNG on %s', async (host) => {
  const { page, byRole, press, visit, look, ready, download, drag, canvas, shelf } = await newDesigner({
    viewport: VIEWPORT,
  })
  const disc = { type: 'Sprites', props: { size: 0.8, color: '#ffffff', opacity: 1 } }
  await visit(still('Sun', 1, { ...ONE, props: { ...ONE.props, position: [1, 0.5, 0] } }, disc), host)
  const exported = async (isClear, index = 0) => {
    await press('Export PNG')
    await byRole('combobox', 'Size').selectOption({ index })
    await byRole('checkbox', 'Clear background').setChecked(isClear)
    const { name, bytes } = await download('Export')
    expect(name).toBe('Sun.png')
    return imageOf(bytes)
  }
  const isWhite = ([red]) => red > 180
  const isColored = (pixel) => Math.max(...pixel.slice(0, 3)) - Math.min(...pixel.slice(0, 3)) > 30
  const shown = await look()
  const plain = await exported(false)
  expect([plain.width, plain.height, plain.pixels[0][3]]).toEqual([shown.width, shown.height, 255])
  // The emitter's gizmo is amber.
  expect(shown.count(isColored)).toBeGreaterThan(10)
  expect(plain.count(isColored)).toBe(0)
  const clear = await exported(true, 1)
  expect([clear.width, clear.pixels[0][3]]).toEqual([2 * shown.width, 0])
  expect(clear.count((pixel) => pixel[3] > 200 && isWhite(pixel)) / plain.count(isWhite)).toBeCloseTo(4, 0)

  await page.getByLabel('Background', { exact: true }).fill('#003366')
  expect((await look()).pixels[0].slice(0, 3)).toEqual([0, 0x33, 0x66])
  await byRole('slider', 'Bloom').fill('0.5')
  // Half a turn puts the sun on the left.
  await canvas.hover({ position: { x: 10, y: 10 } })
  await drag(canvas, -shown.height / 2, 0)
  await expect
    .poll(async () => Object.keys((await shelf())[0].view).toSorted())
    .toEqual(['background', 'bloom', 'camera'])
  await page.reload()
  await ready('Sun')
  await press('No gizmos')
  const [screen, glowing] = [await look(), await exported(false)]
  expectClose(screen.pixels.at(-1).slice(0, 3), [0, 0x33, 0x66], 2)
  expect(screen.count((pixel, x, y) => isWhite(pixel) && (x > 0.5 || y > 0.5))).toBe(0)
  expect(screen.count(([red]) => red > 24)).toBeGreaterThan(2 * plain.count(isWhite))
  expect(glowing.pixels.filter(([red], i) => Math.abs(red - screen.pixels[i][0]) > 2)).toEqual([])
  const halo = await exported(true)
  expect(halo.count(([, , , alpha]) => alpha > 24 && alpha < 200)).toBeGreaterThan(plain.count(isWhite))
})

/** Builds an app of copied JSX and an unzipped piece, and gives its folder. */
async function buildApp(jsx, zip) {
  const folder = mkdtempSync(join(tmpdir(), 'r3f-compute-pasted-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'))
  const files = {
    ...unzipSync(zip),
    'effect.tsx': jsx,
    'index.html': '<link rel="icon" href="data:,"><main></main><script type="module" src="main.jsx"></script>',
    'main.jsx': `import { createRoot } from 'react-dom/client'
      import { ComputeCanvas } from 'r3f-compute'
      import { Effect } from './effect.tsx'
      const style = { width: 300, height: 300, background: 'black' }
      createRoot(document.querySelector('main')).render(<ComputeCanvas style={style}><Effect /></ComputeCanvas>)`,
  }
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), contents)
  }
  await build({
    root: folder,
    base: './',
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: sourceAlias },
    build: { minify: false },
  })
  return join(folder, 'dist')
}

test('files travel in a saved piece and in JSX, and a link says that it cannot hold them', async () => {
  const designer = await newDesigner({ viewport: VIEWPORT, policy: "default-src 'self'" })
  const { page, press, visit, download, copied, byRole, drop, errors, requests, kept } = designer
  await visit(still('Flag', 1, ONE))
  await use(designer, { 'My flag (1).png': FLAG }, 'A sprite')
  await byRole('slider', 'Bloom').fill('0.05')
  await press('Copy link')
  await page.getByText('A link cannot hold My flag (1).png.').waitFor()
  const { name, bytes } = await download('Save the file')
  expect(name).toBe('Flag.zip')
  const jsx = await copied('JSX')
  expect(jsx).toContain('const myFlagImage = useImageAsset(new URL("./assets/My flag (1).png", import.meta.url))')

  const before = [await kept(), requests.filter((url) => !url.endsWith('.js')).length]
  await drop({ 'far.gltf': plate().replace(/data:[^"]*/, 'paint.png') })
  await page.getByText('Could not read far.gltf. It needs paint.png, which is not fetched.').waitFor()
  await drop({ 'far.svg': RING.replace('<circle', '<image href="paint.png"/><circle') })
  await page.getByText('Could not read far.svg. It links to paint.png').waitFor()
  expect([await kept(), requests.filter((url) => !url.endsWith('.js')).length]).toEqual(before)
  await drop({ 'ring.svg': RING })
  await page.getByText("must allow 'img-src data:' for SVG").waitFor()
  expect(errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])

  const other = await newDesigner({ viewport: VIEWPORT })
  await other.visit({ ...START, props: { name: 'Theirs', count: 1 } })
  await other.page.getByLabel('Files to open').setInputFiles({ name, mimeType: 'application/zip', buffer: bytes })
  await other.ready('Flag')
  await other.press('No gizmos')
  expectFlag(await other.look())
  expect(await other.byRole('slider', 'Bloom').inputValue()).toBe('0.05')

  const dist = await buildApp(jsx, bytes)
  await other.page.route('**/pasted/**', (route) =>
    route.fulfill({ path: join(dist, decodeURI(route.request().url().split('/pasted/')[1])) }),
  )
  await other.page.goto(`${other.url}pasted/index.html`)
  await expect.poll(async () => (await other.look()).lit, WAIT).toBeGreaterThan(0)
  expectFlag(await other.look())
})
