import type { Preview } from '@storybook/react-vite'
import { ComponentPage } from '../src/pages/component-page.js'
import { theme } from '../src/pages/theme.js'
import { HOSTS } from '../src/host.js'
import { restoreFiles } from '../src/workbench/assets.js'
import { Workbench } from '../src/workbench/workbench.js'

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    // The workbench sends the code.
    docs: { theme, page: ComponentPage, codePanel: true, source: { type: 'code', language: 'tsx' } },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Gallery',
          'Guides',
          'Components',
          [
            'ComputeParticles',
            'Emitter',
            'Gravity',
            'Drag',
            'Attractor',
            'Vortex',
            'CurlNoise',
            'Pointer',
            'Target',
            'VectorField',
            'SpeedLimit',
            'Boundary',
            'Collider',
            'Sprites',
            'Glow',
            'MeshParticles',
            'ParticleTrails',
            'LiquidSurface',
          ],
          'Recipes',
          'With your app',
          'Designing',
          'Instances',
          'Neighbors',
          'Fields',
          ['ComputeField', 'Smoke', 'ReactionDiffusion', 'Waves', 'Nozzle', 'Brush', 'Deposit'],
          'Your own modules',
          'Kernels',
          'How the GPU works',
        ],
      },
    },
  },
  globalTypes: {
    host: {
      description: 'The renderer that the story runs on',
      toolbar: {
        icon: 'lightning',
        dynamicTitle: true,
        items: Object.entries(HOSTS).map(([value, title]) => ({ value, title })),
      },
    },
    panel: {
      description: "The designer's panel",
      toolbar: {
        icon: 'controls',
        dynamicTitle: true,
        items: ['folded', 'open', 'hidden'].map((value) => ({ value, title: `Panel ${value}` })),
      },
    },
  },
  initialGlobals: { host: 'auto', panel: 'folded' },
  loaders: [restoreFiles],
  decorators: [(Story, context) => <Workbench key={context.id} Story={Story} context={context} />],
}

export default preview
