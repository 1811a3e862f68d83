import { useFrame, useThree } from '@react-three/fiber'
import { Bloom, EffectComposer } from '@react-three/postprocessing'
import { useMemo } from 'react'
import { Glow, MeshParticles, Sprites } from 'r3f-compute'
import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { mrt, output, pass } from 'three/tsl'
import { RenderPipeline } from 'three/webgpu'
import { expect, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { classic, compatibility, onEveryHost } from '../harness/hosts.jsx'
import { expectClose } from '../harness/numbers.js'

/** A compatibility device cannot blend several outputs in different ways. */
function NodeBloom({ outputs }) {
  const { gl, scene, camera } = useThree()
  const pipeline = useMemo(() => {
    const scenePass = pass(scene, camera).setMRT(outputs > 1 ? mrt({ output, extra: output }) : null)
    return new RenderPipeline(
      gl,
      scenePass.getTextureNode().add(bloom(scenePass.getTextureNode(outputs > 1 ? 'extra' : 'output'), 0.3, 0, 1)),
    )
  }, [gl, scene, camera, outputs])
  useFrame(() => pipeline.render(), 1)
  return null
}

const ClassicBloom = () => (
  <EffectComposer multisampling={0}>
    <Bloom luminanceThreshold={1} mipmapBlur levels={3} />
  </EffectComposer>
)

onEveryHost((host) => {
  test("bright particles bloom and dim ones keep their color, in this frame's place", async () => {
    const initial = {
      position: [-0.6, 0.6, 0, 0.6, 0.6, 0, 0.6, -0.6, 0, -0.6, -0.6, 0],
      velocity: [0, 0, 0, 0, -0.2, 0, 0, 0, 0, 0, 0, 0],
    }
    const { picture, frame } = await draw(host, { initial, timeStep: 1 }, [
      <color key="c" attach="background" args={['black']} />,
      <Sprites key={0} where={{ id: 0 }} size={0.1} color={[4, 4, 4]} softDepth={0.1} />,
      <Sprites key={1} where={{ id: 1 }} size={0.1} color="#808080" blending="normal" sort />,
      <Glow key={2} where={{ id: 2 }} size={0.02} color="red" />,
      <MeshParticles key={3} where={{ id: 3 }} size={0.2}>
        <planeGeometry />
        <meshBasicMaterial color="blue" />
      </MeshParticles>,
      host === classic ? <ClassicBloom key="b" /> : <NodeBloom key="b" outputs={host === compatibility ? 1 : 2} />,
    ])
    await expect.poll(() => spot(picture(), -0.52, 0.6)[0], { timeout: 30_000 }).toBeGreaterThan(40)
    frame(1)
    // A pass is drawn once for each of the renderer's own frames.
    await new Promise(requestAnimationFrame)
    frame(1)
    const drawn = picture()
    expect(spot(drawn, 0.6, -0.6)[0]).toBeGreaterThan(150)
    expect(spot(drawn, -0.6, -0.6)[2]).toBeGreaterThan(240)
    expectClose([spot(drawn, 0.6, 0.4)[0], spot(drawn, 0.6, 0.6)[0]], [128, 0], 30)
  })
})
