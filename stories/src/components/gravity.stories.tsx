import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Emitter, Gravity, Sprites } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Components/Gravity', tags: ['autodocs'], ...pageOf(Gravity) } satisfies Meta

export const Fountain: StoryOf<typeof Gravity> = {
  render: (args) => (
    <ComputeParticles count={budget(65_536)} prewarm={2} position={[0, -1.5, 0]}>
      <Emitter speed={[6.5, 7.5]} spread={0.2} lifetime={[1.3, 1.6]} />
      <Gravity {...args} />
      <Sprites size={0.012} color={['#d8f4ff', '#38a8ff', '#2a3cff']} opacity={brightness(0.3)} />
    </ComputeParticles>
  ),
}
