import type { Meta, StoryObj } from '@storybook/react-vite'
import { controls, slider } from './controls.js'
import { Fireball } from './recipes/fireball.js'
import { LandingPage as Page } from './recipes/landing-page.js'
import { PaddleWheel as Mill } from './recipes/paddle-wheel.js'
import { RainyYard } from './recipes/rainy-yard.js'
import { ScrollStory } from './recipes/scroll-story.js'

export default { title: 'Recipes' } satisfies Meta

export const LandingPage: StoryObj = { parameters: { stage: false }, render: () => <Page /> }

export const GameEffect: StoryObj<{ impacts: number }> = {
  ...controls(
    { impacts: slider(20, 1, 40, 1, 'How many bursts each hit sets off, in one frame') },
    { stage: { camera: [0, 2.3, 5.2], target: [0, 0.6, 0] } },
  ),
  render: (args) => (
    <>
      <fog attach="fog" args={['#05060c', 6, 14]} />
      <hemisphereLight args={['#8fa6f0', '#202030', 1.8]} />
      {[0, 1, 2, 3, 4, 5, 6].map((i) => (
        <mesh key={i} position={[4.6 * Math.cos(i * 0.52), 1.5, -3.6 * Math.sin(i * 0.52)]}>
          <cylinderGeometry args={[0.25, 0.3, 3]} />
          <meshStandardMaterial color="#7d8499" />
        </mesh>
      ))}
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[40, 40]} />
        <meshStandardMaterial color="#5c6180" roughness={0.7} />
      </mesh>
      <Fireball {...args} />
    </>
  ),
}

export const RainAndSparks: StoryObj<{ wind: number; bloom: number }> = {
  ...controls(
    {
      wind: slider(0.12, -0.6, 0.6, 0.01, 'The slant of the rain'),
      bloom: slider(0.35, 0, 1.5, 0.05, 'How much bright things glow'),
    },
    { stage: { camera: [3.2, 1.5, 6.2], target: [-0.3, 0.9, 0] } },
  ),
  render: (args) => <RainyYard {...args} />,
}

export const PaddleWheel: StoryObj<{ flow: number }> = {
  ...controls(
    { flow: slider(2000, 0, 6000, 100, "The jet's mass in a second") },
    { stage: { camera: [1.6, 1.2, 5.4], target: [0.2, 0.3, 0] } },
  ),
  render: (args) => <Mill {...args} />,
}

export const ScrollingInTime: StoryObj = { parameters: { stage: false }, render: () => <ScrollStory /> }
