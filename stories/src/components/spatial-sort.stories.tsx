import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise, Flock, SpatialSort, Sprites } from 'r3f-compute'
import { brightness, budget, headStart } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Components/SpatialSort', tags: ['autodocs'], ...pageOf(SpatialSort) } satisfies Meta

export const ByCell: StoryOf<typeof SpatialSort> = {
  parameters: {
    stage: { hint: 'Sorting changes the time of a step, and not the picture. Open the panel, and its Profiler.' },
  },
  render: (args) => (
    <ComputeParticles count={budget(60_000)} prewarm={headStart(3)}>
      <SpatialSort {...args} />
      <Flock />
      <CurlNoise />
      <Attractor strength={0.6} falloff="constant" />
      <Sprites
        size={0.008}
        stretch={0.02}
        color={{ stops: ['#2a5cff', '#19c8ff', '#35e0c8'], by: 'speed', range: [0.3, 1.1] }}
        opacity={brightness(0.28)}
      />
    </ComputeParticles>
  ),
}
