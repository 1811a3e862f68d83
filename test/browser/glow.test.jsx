import { createRef } from 'react'
import { Behavior, Glow, Sprites } from 'r3f-compute'
import { Fog } from 'three'
import { cameraPosition, vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { expectClose, repeat, scatter } from '../harness/numbers.js'
import { linearPicture, pictureOf } from '../harness/picture.js'

/** The light of a disc in the linear picture, which has 112 pixels to the unit. */
const lightOf = (size) => Math.PI * (size * 56) ** 2

onEveryHost((host) => {
  test('a point gives the light of a sprite of its size, through fog, at any size of picture', async () => {
    const position = scatter(300 * 3, 0.9).map((value, i) => (i % 3 === 2 ? 0 : value))
    const initial = { position, color: repeat(300, [1, 0, 0.5]) }
    const { sim, three, update } = await draw(host, { initial }, <Sprites size={0.05} opacity={0.02} />)
    const expected = 300 * lightOf(0.05) * 0.02
    expectClose([(await linearPicture(three)).total[0] / expected], [1], 0.02)
    await update(<Glow size={0.05} opacity={0.02} />)
    await sim.step(0)
    expectClose(
      (await linearPicture(three)).total.map((sum) => sum / expected),
      [1, 0, 0.214],
      0.01,
    )
    three.scene.fog = new Fog('lime', 0, 10)
    expectClose(
      (await linearPicture(three, 448)).total.map((sum) => sum / expected / 4),
      [0.5, 0, 0.107],
      0.01,
    )
  })

  test('points are where they belong, and opaque objects hide only those behind them', async () => {
    const position = [0.5, 0.5, 1, 0.5, 0.5, -1, -0.5, 0.5, -1, 0.5, -0.5, -1, -0.5, -0.5, 9, 0, 0, 0]
    const color = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1]
    const wall = createRef()
    const view = await draw(host, { initial: { position, color, alive: [1, 1, 1, 1, 1, 0] } }, [
      <Glow key="g" size={0.03} />,
      <mesh key="m" ref={wall} position={[0.5, 0.5, 0]} scale={0.5}>
        <planeGeometry />
        <meshBasicMaterial color="black" />
      </mesh>,
    ])
    const lit = () =>
      ((drawn) =>
        [
          [0.5, 0.5],
          [-0.5, 0.5],
          [0.5, -0.5],
          [-0.5, -0.5],
          [0, 0],
        ].map((at) =>
          spot(drawn, ...at)
            .map((value) => Number(value > 150))
            .join(''),
        ))(view.picture())
    expect(lit()).toEqual(['100', '001', '010', '000', '000'])
    expect(view.picture().lit().length).toBe(3 * 4)
    wall.current.position.y = -0.5
    expect(lit()).toEqual(['110', '001', '000', '000', '000'])
    expect(pictureOf(view.three.gl.domElement, 'white').at(20, 180)).toEqual([255, 255, 255])
  })

  test('a point on an edge or a corner keeps the light that is on screen, and none spills elsewhere', async () => {
    const { sim, three } = await draw(host, { initial: { position: [0, 0, 0] } }, <Glow size={0.01} color="white" />)
    for (const [x, y, part] of [
      [-1, 0, 0.5],
      [1, 0, 0.5],
      [0, 1, 0.5],
      [-1, -1, 0.25],
      [1, 1, 0.25],
    ]) {
      sim.write('position', [x * 0.9999, y * 0.9999, 0])
      await sim.step(0)
      expectClose([(await linearPicture(three)).total[0] / lightOf(0.01)], [part], 0.03)
    }
  })

  test('a look stage that uses the camera moves the points', async () => {
    const { picture } = await draw(host, { initial: { position: [0, 0, 0] } }, [
      <Glow key={0} size={0.03} color="white" />,
      <Behavior
        key={1}
        look={({ particle }) => void particle.position.addAssign(vec3(0, cameraPosition.z.div(10), 0))}
      />,
    ])
    expectClose(Object.values(picture().bounds()), [2, 2, 100, 50], 0)
  })
})
