import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { titleOf } from './shelf/entry.js'
import type { Studio } from './studio.js'

/** What went wrong, and the way back from a delete. */
export function Notices({ studio }: { studio: Studio }): ReactNode {
  const { problem, deleted } = useStore(studio.store)
  const storage = useStore(studio.shelf.store, (state) => state.problem)
  return (
    <div className="notices">
      {storage && <p role="alert">{storage}</p>}
      {problem && (
        <p role="alert">
          <span>{problem.message}</span> <button onClick={() => studio.report(null)}>OK</button>
        </p>
      )}
      {deleted && (
        <p role="status" key={deleted.entry.id}>
          <span>Deleted {titleOf(deleted.entry.preset)}.</span>
          <button autoFocus aria-label="Undo the delete" onClick={() => void studio.undoRemove()}>
            Undo
          </button>
          <button onClick={() => studio.store.setState({ deleted: null })}>OK</button>
        </p>
      )}
    </div>
  )
}
