import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
import { Vector2 } from 'three'
import type { WebGLRenderer } from 'three'
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js'
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js'
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js'
import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { pass } from 'three/tsl'
import { RenderPipeline, WebGPURenderer } from 'three/webgpu'

const [RADIUS, THRESHOLD] = [0.3, 0.7]
/** `UnrealBloomPass` triples its strength, and the node does not. */
const CLASSIC_SCALE = 1 / 3

/** Takes over the render, with each renderer's own bloom. */
export function Bloom({ strength }: { strength: number }): null {
  const { gl, scene, camera, size, viewport } = useThree()
  const renderer = gl as WebGLRenderer | WebGPURenderer
  const render = useRef<(now: number) => void>(null)
  const { dpr } = viewport
  useEffect(() => {
    if (renderer instanceof WebGPURenderer) {
      const scenePass = pass(scene, camera)
      const glow = bloom(scenePass.getTextureNode(), 0, RADIUS, THRESHOLD)
      const pipeline = new RenderPipeline(renderer, scenePass.getTextureNode().add(glow))
      render.current = (now) => {
        glow.strength.value = now
        pipeline.render()
      }
      return () => [pipeline, glow, scenePass].forEach((each) => each.dispose())
    }
    const composer = new EffectComposer(renderer)
    const glow = new UnrealBloomPass(new Vector2(size.width, size.height).multiplyScalar(dpr), 0, RADIUS, THRESHOLD)
    for (const each of [new RenderPass(scene, camera), glow, new OutputPass()]) composer.addPass(each)
    render.current = (now) => {
      glow.strength = now * CLASSIC_SCALE
      composer.render()
    }
    return () => [composer, ...composer.passes].forEach((each) => each.dispose())
  }, [renderer, scene, camera, size.width, size.height, dpr])
  useFrame(() => render.current?.(strength), 1)
  return null
}
