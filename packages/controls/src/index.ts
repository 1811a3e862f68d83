'use client'

export { ComputePanel } from './compute-panel.js'

export type { ComputePanelHandle, ComputePanelProps } from './panel/shell.js'
