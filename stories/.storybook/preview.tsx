import type { Preview } from '@storybook/react-vite'
import { HOSTS, Stage } from '../src/stage.js'
import type { Host, StageOptions } from '../src/stage.js'

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
    options: { storySort: { order: ['Gallery', 'Components', 'Your own modules'] } },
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
    (Story, { globals, parameters }) => (
      <Stage host={globals.host as Host} {...(parameters.stage as StageOptions | undefined)}>
        <Story />
      </Stage>
    ),
  ],
}

export default preview
