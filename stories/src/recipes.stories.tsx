import type { Meta, StoryObj } from '@storybook/react-vite'
import { slider } from './controls.js'
import { Fireball } from './recipes/fireball.js'
import { LandingPage as Page } from './recipes/landing-page.js'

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
