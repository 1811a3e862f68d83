import type { Args } from '@storybook/react-vite'
import { dequal } from 'dequal'
import { ADDRESS_KEY } from './events.js'

/** The frame's address as it was opened. Storybook rewrites it later. */
const opened = new URLSearchParams(location.search)

const escapeInString = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`

/**
 * JSON without the characters that mean something in an address. Percent-encoding would not last: the manager decodes
 * its query, and writes it back as it is.
 */
const toAddressJSON = (value: unknown): string =>
  JSON.stringify(value).replace(/"(?:\\.|[^"\\])*"|\+/g, (token) =>
    token === '+' ? '' : token.replace(/[#%&+=]/g, escapeInString),
  )

export const isInAddress = (fileName: string): boolean =>
  opened.get(ADDRESS_KEY)?.includes(toAddressJSON(fileName)) ?? false

/** The values in the address, if it is this story's. */
export function valuesInAddress(storyId: string): Args {
  const text = opened.get('id') === storyId ? opened.get(ADDRESS_KEY) : null
  try {
    return { ...(JSON.parse(text ?? '{}') as Args) }
  } catch {
    throw new Error('The values in this address are damaged. Was all of it copied?')
  }
}

/** From here on, Storybook's args have them. */
export function forgetAddress(): void {
  opened.delete(ADDRESS_KEY)
}

/** The manager only ever adds to the frame's address, and a reload of the frame alone reads that. */
export function keepInFrameAddress(values: string | null): void {
  const url = new URL(location.href)
  if (values === null) url.searchParams.delete(ADDRESS_KEY)
  else url.searchParams.set(ADDRESS_KEY, values)
  history.replaceState(history.state, '', url)
}

/** The JSON of what differs from a story's own args, or `null` if nothing does. */
export function editedValues(args: Args, initialArgs: Args): string | null {
  const edited = Object.entries(args).filter(([key, value]) => !dequal(value, initialArgs[key]))
  return edited.length > 0 ? toAddressJSON(Object.fromEntries(edited)) : null
}
