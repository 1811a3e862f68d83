import { createRef, Suspense } from 'react'
import { ComputeParticles, Emitter, SpatialSort, Sprites, Target } from 'r3f-compute'
import {
  BufferGeometry,
  CanvasTexture,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SphereGeometry,
  SRGBColorSpace,
} from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { expect, onTestFinished, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, mean, readLiving, triples } from '../harness/numbers.js'
import { quadrants } from '../harness/picture.js'

const urlOf = (data, type) => URL.createObjectURL(new Blob([data], { type }))
/** Red at the top left, green at the top right, and blue at the bottom left. */
const logo = () => quadrants(['red', 'lime', 'blue', 'transparent'])

onEveryHost((host) => {
  test('an image gives an emitter its outline and colors', async () => {
    const { sim } = await simulate(
      host,
      { count: 3000 },
      <Emitter shape={{ image: logo().toDataURL(), size: 2 }} bursts={[{ count: 3000 }]} speed={0} />,
    )
    await sim.step()
    const places = await readLiving(sim, 'position')
    const colors = places.flatMap(([x, y]) => [Number(x < 0 && y > 0), Number(x > 0 && y > 0), Number(x < 0 && y < 0)])
    expectClose(await sim.read('color'), colors, 1e-3)
    expectClose((await sim.summary('position')).mean, [-1 / 6, 1 / 6, 0], 0.04)
    const { min, max } = await sim.bounds()
    expectClose([...min, ...max], [-1, -1, 0, 1, 1, 0], 0.01)
  })

  test('particles start on the first shape, spring back, and morph without a compile', async () => {
    const target = createRef()
    const ball = new Mesh(new SphereGeometry(0.5, 64, 32), new MeshBasicMaterial({ color: 'yellow' }))
    const { sim, picture } = await draw(host, { count: 1500 }, [
      <Target
        key={0}
        ref={target}
        shapes={[{ image: logo(), size: 1.6 }, ball]}
        stiffness={200}
        damping={1}
        stagger={0.5}
      />,
      <Sprites key={1} size={0.1} blending="normal" />,
      <SpatialSort key={2} />,
    ])
    const start = await sim.read('position')
    const corners = (drawn) =>
      [spot(drawn, -0.5, 0.5), spot(drawn, 0.5, 0.5), spot(drawn, -0.5, -0.5), spot(drawn, 0.5, -0.5)].flat()
    expectClose(corners(picture()), [255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0], 2)

    sim.write('position', scatterOut(start))
    await sim.step(60)
    expectClose(await sim.read('position'), start, 1e-3)

    target.current.set({ progress: 7, stiffness: 1e9 })
    await sim.step(4)
    expectClose(
      triples(await sim.read('position')).map((point) => Math.hypot(...point)),
      0.5,
      2e-3,
    )
    expectClose([...picture().center, ...corners(picture())], [255, 255, 0, ...Array(12).fill(0)], 2)
    expect((await sim.stats()).compiles).toBe(1)
  })
})

const scatterOut = (positions) => positions.map((value, i) => value + (i % 5) - 2)

once(() => {
  test('a glTF comes with its nested transforms, instances, materials and textures, by area', async () => {
    const map = Object.assign(new CanvasTexture(quadrants(['red', 'lime', 'blue', 'white'])), {
      colorSpace: SRGBColorSpace,
    })
    const picture = new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ map }))
    picture.position.x = 1
    const arm = new Group().add(picture)
    arm.scale.setScalar(2)
    arm.position.z = 3
    const tiles = new InstancedMesh(new PlaneGeometry(), new MeshBasicMaterial({ color: '#ff8000' }), 2)
    for (const i of [0, 1]) tiles.setMatrixAt(i, new Matrix4().makeTranslation(0, 0, -1 - i))
    const glb = await new GLTFExporter().parseAsync(new Group().add(arm, tiles), { binary: true })

    const { sim } = await simulate(
      classic,
      { count: 3000 },
      <Emitter shape={{ mesh: urlOf(glb) }} bursts={[{ count: 3000 }]} speed={0} />,
    )
    await sim.step()
    const places = await readLiving(sim, 'position')
    const colorAt = ([x, y, z]) =>
      z < 0 ? [1, 128 / 255, 0] : y > 0 ? [Number(x < 2), Number(x > 2), 0] : [Number(x > 2), Number(x > 2), 1]
    expectClose(await sim.read('color'), places.flatMap(colorAt), 0.005)
    expectClose(
      [3, -1, -2].map((z) => mean(places.map((point) => Number(Math.abs(point[2] - z) < 1e-4)))),
      [4 / 6, 1 / 6, 1 / 6],
      0.03,
    )
    expectClose([(await sim.bounds()).max.x], [3], 0.01)
  })

  test('text is centered at its size, takes the palette unless it has a color, and can change while it runs', async () => {
    const system = (shape) => [
      <Target key={0} shapes={[shape]} stiffness={1e9} />,
      <Sprites key={1} size={0.04} blending="normal" color="#0ff" />,
    ]
    const { sim, picture, update } = await draw(classic, { count: 4000 }, system({ text: 'O', size: 1.5 }))
    const drawn = picture()
    expectClose([drawn.bounds().height, drawn.bounds().x, drawn.bounds().y], [154, 100, 100], 2)
    expectClose([...drawn.center, ...spot(drawn, 0, 0.65)], [0, 0, 0, 0, 255, 255], 2)
    await update(system({ text: 'I', size: 1.5, color: 'yellow' }))
    await sim.step(3)
    expectClose(picture().center, [0, 255, 0], 2)
  })

  test('a font is drawn as CSS would: past a face that fails, with or without quotes, and from a variable', async () => {
    const missing = new FontFace('Inter Fallback', 'local("No Such Font")')
    document.fonts.add(missing)
    document.body.style.setProperty('--font', "'Inter Fallback', monospace")
    onTestFinished(() => void document.fonts.delete(missing))
    const pointsIn = async (font) =>
      (await simulate(classic, { count: 50 }, <Target shapes={[{ text: 'Ill', font }]} />)).sim.read('position')
    const expected = await pointsIn('monospace')
    expect(await pointsIn('serif')).not.toEqual(expected)
    for (const font of ["'Inter', 'Inter Fallback', monospace", 'Source Sans 3, monospace', 'var(--font)'])
      expectClose(await pointsIn(font), expected, 0)
  })

  test('a download suspends, and one that fails is reported and leaves the last shape', async () => {
    const [ref, errors, seen] = [createRef(), [], []]
    const Fallback = () => void seen.push('fallback')
    const tree = (image) => (
      <Suspense fallback={<Fallback />}>
        <ComputeParticles ref={ref} count={100} visible={false} onError={({ message }) => errors.push(message)}>
          <Target shapes={[{ image }]} />
        </ComputeParticles>
      </Suspense>
    )
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="4"><rect width="8" height="4"/></svg>'
    const view = await mount(classic, tree(urlOf(svg, 'image/svg+xml')))
    await expect.poll(() => ref.current).not.toBe(null)
    const start = await ref.current.read('position')
    expectClose((await ref.current.bounds()).max.toArray(), [2, 1, 0], 0.1)
    expect(seen).not.toEqual([])

    seen.length = 0
    await view.render(tree(urlOf('no picture', 'image/png')))
    await ref.current.step(30)
    expect([seen, errors]).toEqual([
      [],
      [expect.stringMatching(/<Target>: shapes failed to load: could not read the image "blob:/)],
    ])
    expectClose(await ref.current.read('position'), start, 1e-5)
  })

  test.each([
    [/<Emitter>: shape must be one of "point", .* or \{ image \}, .* got "star"/, <Emitter key={0} shape="star" />],
    [
      /<Target>: shapes must be \{ text, font, weight, color, size \} with no "width"/,
      <Target key={0} shapes={[{ text: 'a', width: 2 }]} />,
    ],
    [/<Target>: shapes failed to load: the shape has no visible pixel/, <Target key={0} shapes={[{ text: ' ' }]} />],
    [/<Target>: shapes failed to load: the mesh has no triangles/, <Target key={0} shapes={[new BufferGeometry()]} />],
  ])('it is refused by name: %s', async (message, children) => {
    const errors = []
    await simulate(classic, { count: 4, onError: (error) => errors.push(error) }, children)
    expect(errors.map(String)).toEqual([expect.stringMatching(message)])
  })
})
