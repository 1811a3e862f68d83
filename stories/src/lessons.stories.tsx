import type { Meta, StoryObj } from '@storybook/react-vite'
import { divergence, ifAndSelect, splitting, tiling } from './lessons/branches.js'
import { Experiment } from './lessons/experiment.js'
import { coalescing, layout, precision, readback, workgroupSize } from './lessons/memory.js'

export default { title: 'How the GPU works', parameters: { stage: false } } satisfies Meta

export const WorkgroupSize: StoryObj = { name: 'Workgroup size', render: () => <Experiment lesson={workgroupSize} /> }
export const Coalescing: StoryObj = {
  name: 'Coalesced and strided reads',
  render: () => <Experiment lesson={coalescing} />,
}
export const Layout: StoryObj = { name: 'Arrays and structs', render: () => <Experiment lesson={layout} /> }
export const Divergence: StoryObj = {
  name: 'Shuffled and sorted branches',
  render: () => <Experiment lesson={divergence} />,
}
export const IfAndSelect: StoryObj = { name: 'If and select', render: () => <Experiment lesson={ifAndSelect} /> }
export const Splitting: StoryObj = { name: 'One kernel or two', render: () => <Experiment lesson={splitting} /> }
export const Tiling: StoryObj = { name: 'Plain and tiled N-body', render: () => <Experiment lesson={tiling} /> }
export const Precision: StoryObj = { name: 'Full and half precision', render: () => <Experiment lesson={precision} /> }
export const Readback: StoryObj = { name: 'The cost of a readback', render: () => <Experiment lesson={readback} /> }
