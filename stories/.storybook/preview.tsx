import type { Preview } from '@storybook/react-vite'
import { HostContext, HOSTS } from '../src/host.js'
import type { Host } from '../src/host.js'
import { Stage } from '../src/stage.js'
import type { PanelState, StageOptions } from '../src/stage.js'

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
    options: {
      storySort: {
        order: [
          'Gallery',
          'Recipes',
          'Designing',
          'Instances',
          'Neighbors',
          'Components',
          'Fields',
          'Your own modules',
          'Kernels',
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
  decorators: [
    (Story, { globals, parameters, viewMode }) => (
      <HostContext value={globals.host as Host}>
        {parameters.stage === false ? (
          <Story />
        ) : (
          <Stage
            panel={viewMode === 'docs' ? 'hidden' : (globals.panel as PanelState)}
            height={viewMode === 'docs' ? '420px' : '100vh'}
            {...(parameters.stage as StageOptions | undefined)}
          >
            <Story />
          </Stage>
        )}
      </HostContext>
    ),
  ],
}

export default preview
