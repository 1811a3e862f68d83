import type { Meta } from '@storybook/react-vite'
import { Behavior, Brush, ComputeField } from 'r3f-compute'
import { float, mix } from 'three/tsl'
import { FIELD_PAGE } from '../settings.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Fields/ComputeField',
  tags: ['autodocs'],
  ...pageOf(FIELD_PAGE, { size: 128, edges: 'wrap', timeScale: 0.25 }, { seed: false }),
} satisfies Meta

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [[x, y] as const] : [])))

export const GameOfLife: StoryOf<typeof ComputeField> = {
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField {...args}>
      <Behavior
        channels={{ alive: 'float', glow: 'float' }}
        shows={{ channel: 'glow', range: [0, 1] }}
        start={({ cell, random }) => void cell.alive.assign(float(random().lessThan(0.3)))}
        update={({ cell, at }) => {
          const around = AROUND.map(([x, y]) => at(x, y).alive).reduce((sum, each) => sum.add(each))
          cell.alive.assign(float(around.equal(3).or(around.add(cell.alive).equal(3))))
          cell.glow.assign(mix(cell.glow.mul(0.85), 0.9, cell.alive))
        }}
        painted={({ cell, random }) => void cell.alive.assign(float(random().lessThan(0.4)))}
      />
      <Brush />
    </ComputeField>
  ),
}
