'use client'

export { ComputePanel } from './compute-panel.js'

export type { ComputePanelProps } from './panel/shell.js'
