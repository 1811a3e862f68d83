import { useRef, useState } from 'react'
import type { FormEvent, ReactNode } from 'react'
import type { PieceView } from 'r3f-compute/core'
import { download } from '../download.js'
import type { Painter } from './painter.js'
import { DEFAULT_VIEW } from './view.js'

const SCALES = [1, 2, 4]

interface ViewBarProps {
  readonly title: string
  readonly view: PieceView
  readonly painter: Painter | null
  readonly onChange: (changes: PieceView) => void
  readonly onError: (error: Error) => void
  /** Other exports. */
  readonly children?: ReactNode
}

/** The piece's background, bloom and camera, and its export as a picture. */
export function ViewBar({ title, view, painter, onChange, onError, children }: ViewBarProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const [sizes, setSizes] = useState<readonly ReturnType<Painter['sizeOf']>[]>([])
  const { background, bloom } = { ...DEFAULT_VIEW, ...view }
  const unlessDefault = <Value,>(value: Value, initial: Value): Value | undefined =>
    value === initial ? undefined : value

  const ask = (): void => {
    const all = painter ? SCALES.map((scale) => painter.sizeOf(scale)) : []
    setSizes(all.filter(({ ratio }, i) => ratio !== all[i - 1]?.ratio))
    dialog.current!.showModal()
  }
  const save = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    const form = new FormData(event.currentTarget)
    download(await painter!.still({ scale: Number(form.get('scale')), isClear: form.has('clear') }), `${title}.png`)
  }

  return (
    <div className="view-bar" role="group" aria-label="View">
      <label>
        <input
          type="color"
          value={background}
          onChange={({ target }) => onChange({ background: unlessDefault(target.value, DEFAULT_VIEW.background) })}
        />
        <span className="roomy">Background</span>
      </label>
      <label>
        Bloom
        <input
          type="range"
          min={0}
          max={Math.max(2, bloom)}
          step={0.05}
          value={bloom}
          onChange={({ target }) => onChange({ bloom: unlessDefault(target.valueAsNumber, DEFAULT_VIEW.bloom) })}
        />
      </label>
      <button onClick={() => onChange({ camera: undefined })}>Reset camera</button>
      <button className="export" aria-label="Export PNG" onClick={ask} disabled={!painter}>
        <span>Export </span>PNG
      </button>
      <dialog ref={dialog} aria-label="Export a PNG">
        <form method="dialog" onSubmit={(event) => void save(event).catch(onError)}>
          <strong>Export a PNG</strong>
          <label>
            Size
            <select name="scale">
              {sizes.map(({ width, height, ratio }) => (
                <option key={ratio} value={ratio}>
                  {width} × {height}
                </option>
              ))}
            </select>
          </label>
          <label>
            <input type="checkbox" name="clear" /> Clear background
          </label>
          <div>
            <button className="primary">Export</button>
            <button type="button" onClick={() => dialog.current!.close()}>
              Cancel
            </button>
          </div>
        </form>
      </dialog>
      {children}
    </div>
  )
}
