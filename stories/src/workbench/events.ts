// What the manager and the story's frame say to each other.

/** The id of the manager's panel of controls, and of its element. */
export const DOCK = 'r3f-compute-controls'
export const DOCK_CHANGED = 'r3f-compute/dock-changed'

/** Storybook's `args` drops most text and loses empty lists, so the address has the edited values as JSON too. */
export const ADDRESS_KEY = 'values'
export const VALUES_CHANGED = 'r3f-compute/values-changed'
