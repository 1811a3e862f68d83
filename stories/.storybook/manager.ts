import { addons } from 'storybook/manager-api'
import { theme } from '../src/pages/theme.js'

// Roots would come last, whatever their order.
addons.setConfig({ theme, sidebar: { showRoots: false }, layout: { panelPosition: 'right', rightPanelWidth: 370 } })
