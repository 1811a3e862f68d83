import { useRef } from 'react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { GALLERY } from './gallery.js'
import { Card } from './shelf/card.js'
import { titleOf } from './shelf/entry.js'
import type { Studio } from './studio.js'

interface SidebarProps {
  readonly studio: Studio
  readonly onFiles: (files: File[]) => void
}

export function Sidebar({ studio, onFiles }: SidebarProps): ReactNode {
  const { entries, unstored } = useStore(studio.shelf.store)
  const openId = useStore(studio.store, ({ current }) => current?.id)
  const picker = useRef<HTMLInputElement>(null)
  const attempt = (work: Promise<void>): void => void work.catch(studio.report)
  return (
    <nav aria-label="Pieces">
      <h1>
        <img src="logo.svg" alt="" /> Playground
      </h1>
      <button className="bring" onClick={() => picker.current!.click()}>
        <b>Open your own file</b> <small>A logo, sprite, model or piece. Or drop it anywhere.</small>
      </button>
      <input
        ref={picker}
        type="file"
        accept=".png,.jpg,.jpeg,.webp,.svg,.glb,.gltf,.json,.zip"
        aria-label="Files to open"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...target.files!]
          target.value = ''
          if (files.length > 0) onFiles(files)
        }}
      />
      <h2>Start from</h2>
      <div className="gallery">
        {GALLERY.map(({ preset, picture }) => (
          <button key={preset} onClick={() => attempt(studio.start(preset))}>
            <img src={picture} alt="" />
            {titleOf(preset)}
          </button>
        ))}
      </div>
      <h2>Your work</h2>
      {entries.length === 0 && <p>Change anything, and it is kept here, in this browser.</p>}
      <ul>
        {entries.map((entry) => (
          <Card
            key={entry.id}
            entry={entry}
            isOpen={entry.id === openId}
            isStored={!unstored.includes(entry.id)}
            onOpen={() => attempt(studio.open(entry.id))}
            onRename={(name) => attempt(studio.rename(entry.id, name))}
            onDuplicate={() => attempt(studio.duplicate(entry.id))}
            onDelete={() => attempt(studio.remove(entry.id))}
          />
        ))}
      </ul>
    </nav>
  )
}
