import { create } from 'storybook/theming/create'

export const theme = create({
  base: 'dark',
  brandTitle: 'r3f-compute',
  brandUrl: '?path=/docs/welcome--docs',
  brandTarget: '_self',
  colorSecondary: '#8b9dff',
  barSelectedColor: '#8b9dff',
  appBg: '#0b0c14',
  appContentBg: '#14161f',
  appPreviewBg: '#05060c',
  barBg: '#14161f',
  fontBase: 'system-ui, sans-serif',
})
