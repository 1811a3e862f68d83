import type { ReactNode } from 'react'
import { GALLERY } from './gallery.js'
import { titleOf } from './shelf.js'
import type { Work } from './shelf.js'

interface SidebarProps {
  readonly shelf: readonly Work[]
  readonly openId: string
  readonly onStart: (preset: string) => void
  readonly onOpen: (work: Work) => void
  readonly onDiscard: (work: Work) => void
}

const dateOf = ({ id }: Work): string =>
  new Date(parseInt(id)).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })

export function Sidebar({ shelf, openId, onStart, onOpen, onDiscard }: SidebarProps): ReactNode {
  return (
    <nav>
      <h1>
        <img src="logo.svg" alt="" /> Playground
      </h1>
      <h2>Start from</h2>
      <div className="gallery">
        {GALLERY.map(({ preset, picture }) => (
          <button key={preset} onClick={() => onStart(preset)}>
            <img src={picture} alt="" />
            {titleOf(preset)}
          </button>
        ))}
      </div>
      <h2>Your work</h2>
      {shelf.length === 0 && <p>Change anything, and it is kept here, in this browser.</p>}
      <ul>
        {shelf.map((work) => (
          <li key={work.id} aria-current={work.id === openId}>
            <button onClick={() => onOpen(work)}>
              {titleOf(work.preset)} <small>{dateOf(work)}</small>
            </button>
            <button aria-label={`Delete ${titleOf(work.preset)}`} onClick={() => onDiscard(work)}>
              ×
            </button>
          </li>
        ))}
      </ul>
    </nav>
  )
}
