import { createRef } from 'react'
import { Emitter, Sprites } from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { exportPreset, loadAsset, loadPieceAssets } from 'r3f-compute/core'
import { Box3, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import dracoURL from '../fixtures/box-draco.glb?url'
import meshoptURL from '../fixtures/box-meshopt.glb?url'
import { once, webgpu } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const RECT = '<rect x="0" y="0" width="10" height="10" fill="red"/>'
const svg = (attributes, body = RECT) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`
const utf16 = (text) => Uint16Array.from(`\uFEFF${text}`, (each) => each.charCodeAt(0))
const pixelAt = ({ image }, x, y) => [
  ...image.getContext('2d').getImageData(x * image.width, y * image.height, 1, 1).data,
]

/** A black square on a white sheet. */
function bitmap(type) {
  const canvas = new OffscreenCanvas(64, 32)
  Object.assign(canvas.getContext('2d'), { fillStyle: 'white' }).fillRect(0, 0, 64, 32)
  Object.assign(canvas.getContext('2d'), { fillStyle: 'black' }).fillRect(24, 8, 16, 16)
  return canvas.convertToBlob({ type })
}

const CORNERS = new Float32Array([0, 0, 0, 200, 0, 0, 0, 100, 0])
const gltf = (changes) =>
  JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [50, 0, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [200, 100, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: `data:;base64,${btoa(String.fromCharCode(...new Uint8Array(CORNERS.buffer)))}` }],
    ...changes,
  })

once(() => {
  test('an image is read by its contents, whatever its name', async () => {
    for (const type of ['image/png', 'image/jpeg', 'image/webp']) {
      const texture = await loadAsset(new File([await bitmap(type)], 'logo.dat'))
      expect(texture).toMatchObject({ name: 'logo.dat', width: 64, height: 32, colorSpace: 'srgb' })
      expectClose(pixelAt(texture, 0.5, 0.5), [0, 0, 0, 255], 4)
    }
  })

  test.each([
    svg('viewBox="0 0 20 10"'),
    svg('width="20" height="10"'),
    svg('width="100%" height="100%" viewBox="0 0 20 10"'),
    `\uFEFF\r\n<?xml version="1.0"?>\r\n<!-- Generator -->${svg('width="20px" height="10px"')}`,
    utf16(`<?xml version="1.0" encoding="UTF-16"?>${svg('viewBox="0 0 20 10"')}`),
    `<svg viewBox="0 0 20 10">${RECT}</svg>`,
    svg('viewBox="0 0 20 10"', `${RECT}<foreignObject width="1" height="1"/>`),
  ])('an SVG as editors save it: %#', async (contents) => {
    const texture = await loadAsset(new File([contents], 'logo.svg'))
    expect([texture.width, texture.height]).toEqual([2048, 1024])
    expect([pixelAt(texture, 0.25, 0.5), pixelAt(texture, 0.75, 0.5)]).toEqual([
      [255, 0, 0, 255],
      [0, 0, 0, 0],
    ])
  })

  test('a model is a unit geometry, with its own scene beside it', async () => {
    const model = await loadAsset(new File([`\uFEFF${gltf()}`], 'sail.gltf'))
    expectClose(model.getAttribute('position').array, [-0.5, -0.25, 0, 0.5, -0.25, 0, -0.5, 0.25, 0], 1e-6)
    expect(new Box3().setFromObject(model.scene).max).toEqual(new Vector3(250, 100, 0))
    for (const url of [dracoURL, meshoptURL]) expect((await loadAsset(url)).getAttribute('position').count).toBe(36)
  })

  test.each([
    ['', 'The file is empty'],
    ['hello', 'is no PNG, JPEG, WebP, SVG or glTF'],
    [svg('viewBox="0 0 1 1"', '<g>'), 'no well-formed SVG'],
    [svg(''), 'It has no size'],
    [svg('viewBox="0 0 1 1"', '<image href="/photo.png"/>'), 'It links to /photo.png'],
    [gltf({ buffers: [{ byteLength: 36, uri: 'sail.bin' }] }), 'It needs sail.bin'],
    [gltf({ images: [{ uri: '/paint.png' }] }), 'It needs /paint.png'],
    [gltf({ nodes: [{}] }), 'Its scene has no mesh'],
    ['glTF\x02\0\0\0\x7f\x7f\0\0 and no more than this', 'It is cut short'],
  ])('a bad file is refused by name and cause, and nothing is fetched: %#', async (contents, cause) => {
    const fetched = vi.spyOn(globalThis, 'fetch')
    await expect(loadAsset(new File([contents], 'mine'))).rejects.toThrow(
      new RegExp(`^Could not read mine. .*${cause}`),
    )
    expect(fetched).not.toHaveBeenCalled()
    fetched.mockRestore()
  })

  test('a file past its limit is refused unread, and a piece once it has decoded too much', async () => {
    await expect(loadAsset({ name: 'huge.png', size: 2 ** 27 + 1 })).rejects.toThrow('129 MB, and the limit is 128 MB')
    const file = new File([svg('viewBox="0 0 1 1"')], 'square.svg')
    const files = Object.fromEntries(Array.from({ length: 65 }, (_, i) => [i, file]))
    await expect(loadPieceAssets({ files })).rejects.toThrow('is 1,040 MB, and the limit is 1,024 MB')
  })

  test('the panel gives a picked file to a control that it fits', async () => {
    const sprites = createRef()
    const modules = [<Emitter key={0} />, <Sprites key={1} ref={sprites} />, <ComputePanel key={2} />]
    const { sim } = await simulate(webgpu, { count: 8 }, modules, { size: 640 })
    const pick = (name, file) => userEvent.upload(document.querySelector(`[aria-label="File of ${name}"]`), file)
    for (const name of ['Emitter', 'Sprites']) await page.getByRole('button', { name, exact: true }).click()
    await pick('Emitter shape', new File([await bitmap('image/jpeg')], 'logo.jpg'))
    await expect
      .poll(() => exportPreset(sim).children[0].props?.shape)
      .toEqual({ image: { asset: 'logo.jpg' }, size: 4, color: '#ffffff', background: '#ffffff' })
    await pick('Sprites map', new File([gltf()], 'sail.gltf'))
    await expect.element(page.getByText('Sprites map cannot take sail.gltf. It takes .png')).toBeVisible()
    expect(sprites.current.map).toBe(null)
  })
})
