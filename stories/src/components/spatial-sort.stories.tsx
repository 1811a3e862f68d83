import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise, Flock, SpatialSort } from 'r3f-compute'
import { budget, headStart } from '../budget.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Components/SpatialSort', tags: ['autodocs'], ...pageOf(SpatialSort) } satisfies Meta

export const ByCell: StoryOf<typeof SpatialSort> = {
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={budget(60_000)} prewarm={headStart(3)}>
      <SpatialSort {...args} />
      <Flock />
      <CurlNoise />
      <Attractor strength={0.6} falloff="constant" />
    </ComputeParticles>
  ),
}
