import type { Preview } from '@storybook/react-vite'
import { HostContext, HOSTS } from '../src/host.js'
import type { Host } from '../src/host.js'
import { Stage } from '../src/stage.js'
import type { StageOptions } from '../src/stage.js'

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
    options: { storySort: { order: ['Gallery', 'Recipes', 'Neighbors', 'Components', 'Your own modules'] } },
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
  },
  initialGlobals: { host: 'auto' },
  decorators: [
    (Story, { globals, parameters, viewMode }) => (
      <HostContext value={globals.host as Host}>
        {parameters.stage === false ? (
          <Story />
        ) : (
          <Stage height={viewMode === 'docs' ? '420px' : '100vh'} {...(parameters.stage as StageOptions | undefined)}>
            <Story />
          </Stage>
        )}
      </HostContext>
    ),
  ],
}

export default preview
