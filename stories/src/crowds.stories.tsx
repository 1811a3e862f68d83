import type { Meta, StoryObj } from '@storybook/react-vite'
import { controls, slider } from './controls.js'
import { Galaxies } from './crowds/galaxies.js'
import type { GalaxiesProps } from './crowds/galaxies.js'
import { Life } from './crowds/life.js'
import type { LifeProps } from './crowds/life.js'
import { Murmuration as Birds } from './crowds/murmuration.js'
import type { MurmurationProps } from './crowds/murmuration.js'
import { Network as Nodes } from './crowds/network.js'
import type { NetworkProps } from './crowds/network.js'
import { SandPile as Sand } from './crowds/sand-pile.js'
import type { SandPileProps } from './crowds/sand-pile.js'

export default { title: 'Neighbors' } satisfies Meta

const DUSK = 'linear-gradient(#5a6f9e, #b592a6 45%, #f2b28c 80%, #ffd9a0)'

export const Murmuration: StoryObj<MurmurationProps> = {
  ...controls(
    {
      separation: slider(3, 0, 5, 0.05, 'How hard birds avoid each other'),
      alignment: slider(24, 0, 30, 0.1, 'How fast they match their neighbors'),
      cohesion: slider(0.8, 0, 6, 0.05, 'How hard they close ranks'),
      falcon: slider(6, 0, 20, 0.1, 'How much they fear the falcon'),
    },
    { stage: { camera: [0, -1.2, 6], backdrop: DUSK } },
  ),
  render: (args) => <Birds {...args} />,
}

export const SandPile: StoryObj<SandPileProps> = {
  ...controls(
    {
      friction: slider(0.5, 0, 1, 0.01, 'More makes a steeper pile'),
      bounce: slider(0.1, 0, 1, 0.01, 'How lively the grains are'),
      flow: slider(1, 0, 1.5, 0.05, 'How fast the sand pours'),
    },
    { stage: { camera: [0, 0.35, 3.1], target: [0, -0.45, 0] } },
  ),
  render: (args) => <Sand {...args} />,
}

export const ParticleLife: StoryObj<LifeProps> = {
  ...controls(
    {
      radius: slider(0.28, 0.05, 0.4, 0.01, 'How far a particle feels'),
      crowding: slider(5, 0.5, 10, 0.1, 'How dense a clump gets'),
      strength: slider(0.8, 0, 2, 0.01, 'The force of one neighbor'),
      core: slider(0.35, 0.1, 0.8, 0.01, 'The part of the radius within which all repel'),
      drag: slider(12, 2, 40, 0.1, 'How thick the medium is'),
      chase: slider(0.4, -1, 1, 0.01, 'How much each kind follows the next'),
    },
    { stage: { camera: [0, 0, 5.8] } },
  ),
  render: (args) => <Life {...args} />,
}

export const CollidingGalaxies: StoryObj<GalaxiesProps> = {
  ...controls(
    {
      softening: slider(0.07, 0.02, 0.3, 0.005, 'Rounds off close encounters'),
      timeScale: slider(0.6, 0, 2, 0.05, 'How fast the clock runs'),
    },
    { stage: { camera: [0, 3.6, 3.1] } },
  ),
  render: (args) => <Galaxies {...args} />,
}

export const Network: StoryObj<NetworkProps> = {
  ...controls(
    {
      repulsion: slider(6, 0, 20, 0.1, 'How hard all nodes push each other away'),
      theta: slider(0.9, 0.4, 1.5, 0.05, 'More is faster, and rougher'),
    },
    { stage: { camera: [0, 0, 9] } },
  ),
  render: (args) => <Nodes {...args} />,
}
