// Pictures and models as people really have them.
import { createRef } from 'react'
import { Emitter, Sprites } from 'r3f-compute'
import { setModelDecoders } from 'r3f-compute/core'
import {
  BatchedMesh,
  BoxGeometry,
  CanvasTexture,
  CompressedTexture,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  Sprite,
  SpriteMaterial,
} from 'three'
import { expect, onTestFinished, test } from 'vitest'
import dracoBox from '../fixtures/box-draco.glb?url'
import meshoptBox from '../fixtures/box-meshopt.glb?url'
import emojiFont from '../fixtures/red-square-emoji.ttf?url'
import { expectComplaint } from '../harness/console.js'
import { draw, spot } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, triples } from '../harness/numbers.js'
import { quadrants } from '../harness/picture.js'

const COUNT = 2000
const FOUR = ['red', 'lime', 'blue', 'white']
const solid = { blending: 'normal', fade: 0 }

/** Gives what takes a shape, and returns the places and colors of particles born on it. */
async function sampler(host) {
  const [emitter, errors] = [createRef(), []]
  const { sim } = await simulate(
    host,
    { count: COUNT, onError: ({ message }) => errors.push(message) },
    <Emitter ref={emitter} bursts={[{ count: COUNT }]} speed={0} />,
  )
  return async (shape) => {
    emitter.current.shape = shape
    await sim.step(0)
    sim.reset()
    await sim.step()
    const { min, max } = await sim.bounds()
    return {
      places: triples(await sim.read('position')),
      colors: await sim.read('color'),
      box: [...min, ...max],
      errors: errors.splice(0),
    }
  }
}
const all = (color) => Array.from({ length: COUNT }, () => color).flat()
const planeOf = (material) => new Mesh(new PlaneGeometry(2, 2), material)

function scaled(canvas, side) {
  const copy = Object.assign(document.createElement('canvas'), { width: side, height: side })
  Object.assign(copy.getContext('2d'), { imageSmoothingEnabled: false }).drawImage(canvas, 0, 0, side, side)
  return copy
}

onEveryHost((host) => {
  test('a flipbook shows none of the next frame, near or far, and starts at the top left whatever its flipY', async () => {
    const sprites = createRef()
    const { sim, picture } = await draw(
      host,
      { initial: { position: [0.013, 0.004, 0] } },
      <Sprites ref={sprites} {...solid} map={new CanvasTexture(quadrants(FOUR))} frames={2} frameRate={1} />,
    )
    for (const [side, flipY] of [
      [64, true],
      [64, false],
      [100, true],
      [66, true],
    ]) {
      for (const size of [1.9, 0.3, 0.11, 0.05, 0.02]) {
        sprites.current.set({ map: Object.assign(new CanvasTexture(scaled(quadrants(FOUR), side)), { flipY }), size })
        await sim.step(0)
        const drawn = picture()
        expect(drawn.lit().length).toBeGreaterThan(0)
        expect(
          drawn.where(([, green, blue]) => green + blue > 0),
          `${side} px at ${size}`,
        ).toEqual([])
      }
    }
  })

  test("a map's offset and repeat are as on three's sprite, and may change at any time", async () => {
    const map = new CanvasTexture(quadrants(FOUR))
    const { three, picture } = await draw(
      host,
      { initial: { position: [0.5, 0, 0] } },
      <Sprites {...solid} map={map} size={0.8} />,
    )
    const sprite = new Sprite(new SpriteMaterial({ map }))
    sprite.scale.setScalar(0.8)
    three.scene.add(sprite.translateX(-0.5))
    const cornersAround = (drawn, x) =>
      [-0.2, 0.2].flatMap((dx) => [-0.2, 0.2].flatMap((dy) => spot(drawn, x + dx, dy)))
    const seen = [
      [0.5, 0],
      [0, 0],
    ].map((offset) => {
      map.repeat.set(0.5, 1)
      map.offset.set(...offset)
      const drawn = picture()
      expectClose(cornersAround(drawn, 0.5), cornersAround(drawn, -0.5), 2)
      return spot(drawn, 0.5, 0.2)
    })
    expect(seen).toEqual([
      [0, 255, 0],
      [255, 0, 0],
    ])
  })

  test('a model gives what three draws of it', async () => {
    const sample = await sampler(host)
    const map = new CanvasTexture(quadrants(['red', 'transparent', 'transparent', 'transparent']))
    for (const cut of [{ alphaTest: 0.5 }, { transparent: true }]) {
      const { box, colors } = await sample(planeOf(new MeshBasicMaterial({ map, ...cut })))
      expectClose(box, [-1, 0, 0, 0, 1, 0], 0.01)
      expectClose(colors, all([1, 0, 0]), 1e-3)
    }
    const glowing = planeOf(new MeshStandardMaterial({ color: 'black', emissive: 'lime' }))
    const invisible = planeOf(new MeshBasicMaterial({ visible: false })).translateX(5)
    const { box, colors } = await sample(new Group().add(glowing, invisible))
    expectClose([...box, ...colors], [-1, -1, 0, 1, 1, 0, ...all([0, 1, 0])], 0.01)

    await sample(
      planeOf(new MeshBasicMaterial({ map: Object.assign(new CompressedTexture([], 4, 4), { name: 'bark.ktx2' }) })),
    )
    expectComplaint('leaves out the map "bark.ktx2"')

    const batch = new BatchedMesh(4, 24, 36, new MeshBasicMaterial())
    const geometry = batch.addGeometry(new BoxGeometry())
    for (const x of [9, -3, 0, 3]) batch.setMatrixAt(batch.addInstance(geometry), new Matrix4().setPosition(x, 0, 0))
    batch.deleteInstance(0).setVisibleAt(2, false)
    const batched = await sample(batch)
    expectClose(batched.box, [-3.5, -0.5, -0.5, 3.5, 0.5, 0.5], 1e-3)
    expect(batched.places.filter(([x]) => Math.abs(x) < 2.4)).toEqual([])
  })

  test('a small SVG is sharp, an emoji has its colors, and a black logo can be keyed out and colored', async () => {
    const sample = await sampler(host)
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><circle cx="12" cy="12" r="9" fill="red"/></svg>'
    const disc = await sample({ image: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })) })
    expectClose([Math.max(...disc.places.map((place) => Math.hypot(...place)))], [1.5], 0.01)

    const face = new FontFace('Emoji', `url(${emojiFont})`)
    document.fonts.add(face)
    onTestFinished(() => document.fonts.delete(face))
    const { places, colors } = await sample({ text: 'I 🟥', font: 'Emoji, sans-serif', color: 'blue' })
    const blues = places.map((_, i) => colors[3 * i + 2] > colors[3 * i])
    expect(blues).toEqual(places.map(([x]) => x < -1))

    const image = scaled(quadrants(['black', 'white', 'white', 'white']), 64).toDataURL('image/jpeg')
    const keyed = await sample({ image, background: 'white', color: 'lime' })
    expectClose([...keyed.box, ...keyed.colors], [-2, 0, 0, 0, 2, 0, ...all([0, 1, 0])], 0.02)
    await sample({ image: quadrants(['black', 'transparent', 'transparent', 'black']) })
    expectComplaint("{ image, color: 'white' }")
  })

  test('a Draco or meshopt model loads from its URL, and a decoder that is missing is explained', async () => {
    const sample = await sampler(host)
    for (const url of [dracoBox, meshoptBox])
      expectClose((await sample({ mesh: `${url}?${host.name}` })).box, [-1, -0.5, -1.5, 1, 0.5, 1.5], 0.01)
    setModelDecoders({ draco: '/nowhere' })
    onTestFinished(() => setModelDecoders({}))
    const { errors } = await sample({ mesh: `${dracoBox}?again` })
    expect(errors).toEqual([expect.stringMatching(/box-draco\.glb.*setModelDecoders/)])
  })
})
