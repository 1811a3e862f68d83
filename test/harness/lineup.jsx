// Every kind of drawing in a row, beside a plain mesh that proves a scene's set-up.
import { createRef } from 'react'
import {
  ComputeField,
  ComputeParticles,
  createComponent,
  defineModule,
  FieldPlane,
  FieldVolume,
  Glow,
  LiquidSurface,
  MeshParticles,
  ParticleTrails,
  Sprites,
} from 'r3f-compute'
import { ParticleMesh, ScreenProjection } from 'r3f-compute/core'
import { BoxGeometry, MeshBasicMaterial, Vector3 } from 'three'
import { float, Fn, uint, vec2, vec4, vertexIndex } from 'three/tsl'
import { mount } from './mount.jsx'

const Markers = createComponent(
  defineModule({
    name: 'Markers',
    draw({ count, appearance }) {
      const mesh = new ParticleMesh(count * 3)
      mesh.particleMaterial.viewPositionNode = Fn(() => {
        const angle = float(vertexIndex.mod(uint(3))).mul(2.1)
        return new ScreenProjection(appearance(vertexIndex.div(uint(3))).particle.position).offsetBy(
          vec2(angle.sin(), angle.cos()).mul(9),
        )
      })()
      mesh.particleMaterial.colorNode = vec4(1, 0, 0, 1)
      return { object: mesh, dispose: () => mesh.dispose() }
    },
  }),
)
const Full = createComponent(
  defineModule({ name: 'Full', channels: { level: 'float' }, start: ({ cell }) => void cell.level.assign(1) }),
)

const red = { color: 'red', fade: 0 }
const PARTICLES = {
  sprite: () => <Sprites {...red} size={0.15} />,
  covering: () => <Sprites {...red} size={0.15} blending="normal" sort />,
  soft: () => <Sprites {...red} size={0.15} softDepth={0.05} />,
  glow: () => <Glow {...red} size={0.06} />,
  trail: () => <ParticleTrails {...red} width={0.12} taper={0} tailOpacity={1} length={4} />,
  meshes: () => (
    <MeshParticles {...red} size={0.12} align="none" geometry={new BoxGeometry()} material={new MeshBasicMaterial()} />
  ),
  own: () => <Markers />,
  liquid: () => <LiquidSurface {...red} radius={0.045} absorption={1e3} roughness={1} ior={1} />,
}
const FIELDS = { plane: [[2, 2], FieldPlane], volume: [[2, 2, 2], FieldVolume] }
export const ALL = ['mesh', ...Object.keys(PARTICLES), ...Object.keys(FIELDS)]

/** At z = 0 the canvas runs from −1 to 1. */
export const CAMERA = { position: [0, 0, 5], fov: 22.62, near: 0.5, far: 50 }
const placeOf = (name) => new Vector3(0.175 * ALL.indexOf(name) - 0.8, 0.3, 0)

/** All are red. `wrap` puts them in a scene, and the canvas takes the other options. */
export async function lineUp(host, { names = ALL, wrap = (all) => all, ...canvas } = {}) {
  const refs = names.map(() => createRef())
  const all = names.map((name, i) => {
    const props = { ref: refs[i], position: placeOf(name) }
    if (name === 'mesh')
      return (
        <mesh key={name} position={props.position} scale={0.12}>
          <boxGeometry />
          <meshBasicMaterial color="red" />
        </mesh>
      )
    if (name in PARTICLES)
      return (
        <ComputeParticles
          key={name}
          {...props}
          initial={name === 'trail' ? { position: [0, -0.1, 0], velocity: [0, 1, 0] } : { position: [0, 0, 0] }}
        >
          {PARTICLES[name]()}
        </ComputeParticles>
      )
    const [size, View] = FIELDS[name]
    return (
      <ComputeField key={name} {...props} size={size} extent={0.15}>
        <Full />
        <View color="red" />
      </ComputeField>
    )
  })
  const view = await mount(host, wrap(all), { camera: CAMERA, ...canvas })
  const sims = refs.flatMap(({ current }) => current ?? [])
  await Promise.all(sims.map((sim) => sim.step(12)))

  /** The reddest pixel around each, or around where `move` puts it, in the part of the picture that a camera has. */
  function colors({
    picture = view.picture(),
    camera = view.three.camera,
    move = (point) => point,
    left = 0,
    width = 200,
  } = {}) {
    const colorOf = (name) => {
      const { x, y } = move(placeOf(name)).project(camera)
      const around = [-1, 0, 1].flatMap((dx) =>
        [-1, 0, 1].map((dy) =>
          picture.at(Math.floor(left + ((x + 1) * width) / 2 + dx), Math.floor(100 - 100 * y + dy)),
        ),
      )
      return around.toSorted((a, b) => b[0] - a[0])[0]
    }
    return Object.fromEntries(names.map((name) => [name, colorOf(name)]))
  }
  const seen = (options) =>
    Object.entries(colors(options)).flatMap(([name, [r, g]]) => (r > 100 && r > g + 50 ? name : []))
  return Object.assign(view, { sims, colors, seen })
}

/** Options for a canvas whose renderer is made with these parameters. */
export async function withRenderer(host, parameters) {
  const { gl } = { ...host.props, ...(await host.prepare?.()) }
  return { gl: typeof gl === 'function' ? (defaults) => gl({ ...defaults, ...parameters }) : { ...gl, ...parameters } }
}
