import type { Meta, StoryObj } from '@storybook/react-vite'
import { slider } from './controls.js'
import { Fireball } from './recipes/fireball.js'
import { LandingPage as Page } from './recipes/landing-page.js'
import { RainyYard } from './recipes/rainy-yard.js'

export default { title: 'Recipes' } satisfies Meta

export const LandingPage: StoryObj = { parameters: { stage: false }, render: () => <Page /> }

export const GameEffect: StoryObj<{ impacts: number }> = {
  args: { impacts: 20 },
  argTypes: { impacts: slider(1, 40, 1, 'How many bursts each hit sets off, in one frame') },
  parameters: { stage: { camera: [0, 2.6, 6], target: [0, 0.5, 0] } },
  render: (args) => (
    <>
      <fog attach="fog" args={['#05060c', 7, 14]} />
      <hemisphereLight args={['#6f86d6', '#000', 0.5]} />
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[40, 40]} />
        <meshStandardMaterial color="#4a4e63" roughness={0.7} />
      </mesh>
      <Fireball {...args} />
    </>
  ),
}

export const RainAndSparks: StoryObj<{ wind: number; bloom: number }> = {
  args: { wind: 0.12, bloom: 0.35 },
  argTypes: {
    wind: slider(-0.6, 0.6, 0.01, 'The slant of the rain'),
    bloom: slider(0, 1.5, 0.05, 'How much bright things glow'),
  },
  parameters: { stage: { camera: [3.2, 1.5, 6.2], target: [-0.3, 0.9, 0] } },
  render: (args) => <RainyYard {...args} />,
}
