// What the classic renderer does for its own materials, and its nodes handler leaves out.
import { type WebGLProgramParametersWithUniforms, WebGLRenderer } from 'three'
import {
  cameraProjectionMatrix,
  depth,
  Discard,
  expression,
  float,
  mix,
  positionView,
  select,
  smoothstep,
  vec4,
} from 'three/tsl'
import type { ArrayCamera, Node, NodeBuilder, NodeMaterial, Object3D } from 'three/webgpu'
import { typed, unroll } from '../../tsl/dynamic.js'
import type { Blended } from '../blend-inputs.js'
import { intercept, interceptDuring, requireInternal } from './internals.js'

/** The renderer sets these by name in any program that declares them. */
const uniformsFor = (planes: number): string =>
  `uniform vec4 clippingPlanes[${planes || 1}];uniform vec3 fogColor;uniform float fogNear,fogFar,fogDensity,logDepthBufFC;\n`

const named = <Type extends string = 'float'>(name: string, type = 'float'): Node<Type> => typed(expression(name, type))

/**
 * The classic renderer's picture matches the others' exactly for one stack of particles: as many as it takes to reach
 * this opacity together, but no more than this many.
 */
const TYPICAL = { opacity: 0.5, overlap: 8 }

/** For screen blending, a fragment gets the share that a typical stack of them needs. */
function screened(
  { rgb, a }: Node<'vec4'>,
  isOn: Node<'float'>,
  encode: (color: Node<'vec4'>) => Node<'vec4'>,
): Node<'vec4'> {
  const screens = isOn.greaterThan(0)
  const overlap = float(TYPICAL.opacity).div(a.max(1e-6)).clamp(1, TYPICAL.overlap).toVar()
  const stacked = encode(vec4(rgb.mul(select(screens, a.mul(overlap), 1)), 1)).rgb.toVar()
  const share = stacked.oneMinus().clamp(1e-3, 1).pow(overlap.reciprocal()).oneMinus().toVar()
  return select(screens, vec4(share, a.max(share.r).max(share.g).max(share.b)), vec4(stacked, a))
}

function completeOutput(
  builder: NodeBuilder,
  material: NodeMaterial,
  parameters: WebGLProgramParametersWithUniforms,
): void {
  const { numClippingPlanes, numClipIntersection, logarithmicDepthBuffer, useFog, fog, fogExp2 } = parameters
  // Each camera of an array has a draw of its own here.
  builder.camera = (builder.camera as Partial<ArrayCamera>).cameras?.[0] ?? builder.camera
  Object.assign(builder, { fogNode: null })
  const encode = requireInternal(builder.context as object, 'getOutput')
  const { blend } = material as Blended
  const getOutput = (color: Node<'vec4'>): Node<'vec4'> => {
    const cuts = unroll(Object.hasOwn(material, 'setupClipping') ? 0 : numClippingPlanes, (i) =>
      vec4(positionView, 1)
        .dot(named<'vec4'>(`clippingPlanes[${i}]`, 'vec4'))
        .lessThan(0),
    )
    const together = cuts.splice(cuts.length - numClipIntersection)
    if (together.length > 0) cuts.push(together.reduce((all, each) => all.and(each)))
    for (const cut of cuts) Discard(cut)

    const distance = positionView.z.negate()
    if (logarithmicDepthBuffer && !material.depthNode) {
      const isPerspective = cameraProjectionMatrix.mul(vec4(0, 0, 1, 0)).w.abs()
      const logarithmic = distance.max(0).add(1).log2().mul(named('logDepthBufFC')).mul(0.5)
      depth.assign(mix(named('gl_FragCoord.z'), logarithmic, isPerspective)).toStack()
    }

    const encoded = blend ? screened(color, blend.screens, encode) : encode(color)
    if (!fog || !useFog) return encoded
    // That renderer fogs after tone mapping and encoding.
    const thickness = fogExp2
      ? distance.mul(named('fogDensity')).pow2().negate().exp().oneMinus()
      : smoothstep(named('fogNear'), named('fogFar'), distance)
    // Added light is dimmed by its own material, and takes none of the fog's color.
    return vec4(
      mix(encoded.rgb, named<'vec3'>('fogColor', 'vec3'), thickness.mul(blend?.adds.oneMinus() ?? 1)),
      encoded.a,
    )
  }
  Object.assign(builder.context as object, { getOutput })
}

/** Gives node materials on the classic renderer its clipping planes, logarithmic depth, fog and array cameras. */
export function completeNodeMaterials(renderer: WebGLRenderer, handler: object): void {
  intercept<[NodeMaterial, Object3D, WebGLProgramParametersWithUniforms]>(
    handler,
    'build',
    (build, material, _object, parameters) => {
      // The handler takes a program for the latest build's at its first draw, which a precompiled one may not have had.
      const properties = renderer.properties.get(material) as { currentProgram?: object }
      if (properties.currentProgram)
        requireInternal(handler, 'onUpdateProgram')(material, properties.currentProgram, properties)
      // Kernels are among these.
      if (material.fragmentNode) return build()
      interceptDuring<[NodeBuilder]>(build, material, 'setup', (setup, builder) => {
        completeOutput(builder, material, parameters)
        setup()
      })
      parameters.fragmentShader = parameters.fragmentShader.replace(
        'void main',
        `${uniformsFor(parameters.numClippingPlanes)}$&`,
      )
    },
  )
}
