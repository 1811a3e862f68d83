import { createElement, type ReactNode, useEffect } from 'react'
import { STORY_CHANGED } from 'storybook/internal/core-events'
import { addons, types } from 'storybook/manager-api'
import { ADDRESS_KEY, DOCK, DOCK_CHANGED, VALUES_CHANGED } from '../src/workbench/events.js'

/** An empty place. The story fills it, because only its frame has the schemas and the simulation. */
function Dock(): ReactNode {
  useEffect(() => addons.getChannel().emit(DOCK_CHANGED), [])
  return createElement('div', { id: DOCK })
}

addons.register(DOCK, (api) => {
  addons.add(DOCK, {
    type: types.PANEL,
    title: 'Controls',
    match: ({ viewMode }) => viewMode === 'story',
    render: ({ active }) => createElement('div', { hidden: !active }, createElement(Dock)),
  })
  const carry = (values: string | null): void => {
    if (values !== (api.getQueryParam(ADDRESS_KEY) ?? null))
      api.applyQueryParams({ [ADDRESS_KEY]: values }, { replace: true })
  }
  api.on(VALUES_CHANGED, carry)
  api.on(STORY_CHANGED, () => api.getUrlState().viewMode === 'docs' && carry(null))
})
