import type { Meta, StoryObj } from '@storybook/react-vite'
import { controls, slider } from './controls.js'
import { EmberRunner } from './interaction/ember-runner.js'
import { FlatFalls } from './interaction/flat-falls.js'
import { PointExplorer } from './interaction/point-explorer.js'
import { ScanMorph } from './interaction/scan-morph.js'

export default { title: 'With your app' } satisfies Meta

export const Character: StoryObj<{ dissolve: number; inherit: number }> = {
  ...controls(
    {
      dissolve: slider(1, 0, 1, 0.05, 'How far the body lets go, every nine seconds'),
      inherit: slider(0.4, 0, 1, 0.05, "The part of the surface's velocity that an ember keeps"),
    },
    { stage: { camera: [0, 1.5, 4], target: [0, 1, 0] } },
  ),
  render: (args) => <EmberRunner {...args} />,
}

export const Scans: StoryObj<{ stagger: number }> = {
  ...controls(
    { stagger: slider(0.6, 0, 1, 0.05, 'The part of a morph over which points set out') },
    { stage: { camera: [0, 0.3, 5.2] } },
  ),
  render: (args) => <ScanMorph {...args} />,
}

export const Picking: StoryObj = { parameters: { stage: false }, render: () => <PointExplorer /> }

export const TwoDimensions: StoryObj<{ gravity: number }> = {
  ...controls({ gravity: slider(4, 1, 8, 0.1, 'The pull downward') }, { stage: { camera: [0, 0, 4.6] } }),
  render: (args) => <FlatFalls {...args} />,
}
