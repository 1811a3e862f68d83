import { useEffect, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import { type Entry, titleOf } from './entry.js'

const ICONS = {
  Rename: 'M3 13l1-4 7-7 3 3-7 7zM9.5 3.5l3 3',
  Duplicate: 'M6 6h8v8H6zM3.5 10H2V2h8v1.5',
  Delete: 'M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4',
}

/** It is a canvas, because a content security policy may block the address of a blob. */
function Thumbnail({ jpeg }: { jpeg?: ArrayBuffer }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    if (!jpeg) return
    void createImageBitmap(new Blob([jpeg])).then((image) => {
      canvas.current?.getContext('2d', { willReadFrequently: true })!.drawImage(image, 0, 0, 192, 144)
      image.close()
    })
  }, [jpeg])
  return <canvas ref={canvas} width={192} height={144} aria-hidden />
}

export interface CardProps {
  readonly entry: Entry
  readonly isOpen: boolean
  readonly isStored: boolean
  readonly onOpen: () => void
  readonly onRename: (name: string) => void
  readonly onDuplicate: () => void
  readonly onDelete: () => void
}

/** One piece on the shelf. */
export function Card({ entry, isOpen, isStored, onOpen, onRename, onDuplicate, onDelete }: CardProps): ReactNode {
  const [isRenaming, setRenaming] = useState(false)
  const opener = useRef<HTMLButtonElement>(null)
  const title = titleOf(entry.preset)
  const date = new Date(parseInt(entry.id)).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })
  const actions = { Rename: () => setRenaming(true), Duplicate: onDuplicate, Delete: onDelete }
  return (
    <li className="card" aria-current={isOpen}>
      <button ref={opener} className="open" aria-label={`Open ${title}`} title={title} onClick={onOpen}>
        <Thumbnail jpeg={entry.thumbnail} />
        <b>{title}</b>
      </button>
      <small className={isStored ? undefined : 'warning'}>{isStored ? date : 'Not stored'}</small>
      {isRenaming && (
        <input
          aria-label={`Name of ${title}`}
          defaultValue={title}
          maxLength={200}
          autoFocus
          onFocus={({ target }) => target.select()}
          onBlur={({ target: { value } }) => {
            setRenaming(false)
            if (value.trim() && value !== title) onRename(value.trim())
          }}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return
            event.preventDefault()
            if (event.key === 'Escape') event.currentTarget.value = title
            opener.current!.focus()
          }}
        />
      )}
      <div className="actions">
        {(['Rename', 'Duplicate', 'Delete'] as const).map((action) => (
          <button key={action} aria-label={`${action} ${title}`} title={action} onClick={actions[action]}>
            <svg viewBox="0 0 16 16" aria-hidden>
              <path d={ICONS[action]} />
            </svg>
          </button>
        ))}
      </div>
    </li>
  )
}
