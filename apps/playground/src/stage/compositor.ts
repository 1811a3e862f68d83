// Bloom and a backdrop, with each renderer's own passes. The backdrop goes under the picture after tone mapping, so that
// it has the very color that was picked, and can be clear. Light counts as cover: alpha is at least the brightest channel.
import { Vector2, Vector4 } from 'three'
import type { Camera, Scene, WebGLRenderer } from 'three'
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js'
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js'
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js'
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js'
import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { max, renderOutput, texture, uniform, vec4 } from 'three/tsl'
import { HalfFloatType, NodeUpdateType, RenderPipeline, RenderTarget, WebGPURenderer } from 'three/webgpu'

export interface Compositor {
  /** The backdrop is premultiplied sRGB. */
  render(strength: number, backdrop: Vector4): void
  dispose(): void
}

const [RADIUS, THRESHOLD] = [0.3, 0.15]
/** `UnrealBloomPass` triples its strength, and the node does not. */
const CLASSIC_SCALE = 1 / 3

function nodeCompositor(renderer: WebGPURenderer, scene: Scene, camera: Camera): Compositor {
  // A pass node would be drawn from inside the bloom's passes, which clear to opaque black.
  const target = new RenderTarget(1, 1, { type: HalfFloatType, samples: renderer.samples })
  const size = new Vector2()
  const drawn = texture(target.texture)
  const glow = bloom(drawn, 0, RADIUS, THRESHOLD)
  // By default it runs once a frame, and a still is drawn between two.
  glow.updateBeforeType = NodeUpdateType.RENDER
  const under = uniform(new Vector4())
  const [plain, glowing] = [drawn.rgb, drawn.rgb.add(glow.rgb)].map((light) => {
    const { rgb, r, g, b } = renderOutput(vec4(light, 1), renderer.toneMapping, renderer.outputColorSpace)
    const alpha = max(drawn.a, r, g, b).clamp()
    const pipeline = new RenderPipeline(renderer, vec4(rgb, alpha).add(under.mul(alpha.oneMinus())))
    return Object.assign(pipeline, { outputColorTransform: false })
  }) as [RenderPipeline, RenderPipeline]
  return {
    render(strength, backdrop) {
      target.setSize(renderer.getDrawingBufferSize(size).x, size.y)
      renderer.setRenderTarget(target)
      renderer.render(scene, camera)
      renderer.setRenderTarget(null)
      glow.strength.value = strength
      under.value.copy(backdrop)
      ;(strength > 0 ? glowing : plain).render()
    },
    dispose: () => [plain, glowing, glow, target].forEach((each) => each.dispose()),
  }
}

const UNDERLAY = {
  uniforms: { tDiffuse: { value: null }, under: { value: new Vector4() } },
  vertexShader: 'varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }',
  fragmentShader: `uniform sampler2D tDiffuse; uniform vec4 under; varying vec2 vUv;
    void main() {
      vec4 drawn = clamp(texture2D(tDiffuse, vUv), 0.0, 1.0);
      float alpha = max(max(drawn.a, drawn.r), max(drawn.g, drawn.b));
      gl_FragColor = vec4(drawn.rgb, alpha) + under * (1.0 - alpha);
    }`,
}

function classicCompositor(renderer: WebGLRenderer, scene: Scene, camera: Camera): Compositor {
  const composer = new EffectComposer(renderer)
  composer.setPixelRatio(1)
  for (const target of [composer.renderTarget1, composer.renderTarget2]) target.samples = 4
  const [size, known] = [new Vector2(), new Vector2()]
  const [glow, underlay] = [new UnrealBloomPass(size, 0, RADIUS, THRESHOLD), new ShaderPass(UNDERLAY)]
  for (const each of [new RenderPass(scene, camera), glow, new OutputPass(), underlay]) composer.addPass(each)
  return {
    render(strength, backdrop) {
      if (!renderer.getDrawingBufferSize(size).equals(known)) composer.setSize(known.copy(size).x, size.y)
      Object.assign(glow, { enabled: strength > 0, strength: strength * CLASSIC_SCALE })
      underlay.uniforms.under!.value = backdrop
      composer.render()
    },
    dispose: () => [composer, ...composer.passes].forEach((each) => each.dispose()),
  }
}

export function createCompositor(renderer: WebGLRenderer | WebGPURenderer, scene: Scene, camera: Camera): Compositor {
  return renderer instanceof WebGPURenderer
    ? nodeCompositor(renderer, scene, camera)
    : classicCompositor(renderer, scene, camera)
}
