import { useRef, useState } from 'react'
import type { FormEvent, ReactNode } from 'react'
import { download } from '../download.js'
import type { Painter } from '../stage/painter.js'
import { FRAME_RATES, SECONDS, SIDE, type VideoOptions } from './options.js'
import { type Recordable, recordVideo } from './record.js'

interface VideoExportProps {
  readonly title: string
  readonly painter: Painter | null
  readonly simulation: () => Recordable | null
}

interface NumberRowProps {
  readonly label: string
  readonly name: string
  readonly unit: string
  readonly min: number
  readonly max: number
  readonly step: number
  readonly defaultValue: number
}

function NumberRow({ label, unit, ...input }: NumberRowProps): ReactNode {
  return (
    <label>
      <span>
        {label}{' '}
        <small>
          {input.min} to {input.max} {unit}
        </small>
      </span>
      <input type="number" {...input} />
    </label>
  )
}

function optionsOf(form: FormData): VideoOptions {
  const numberOf = (name: string): number => Number.parseFloat(form.get(name) as string)
  return {
    seconds: numberOf('seconds'),
    frameRate: numberOf('frameRate'),
    width: numberOf('width'),
    height: numberOf('height'),
    replays: form.get('start') === 'replay',
    loops: form.has('loop'),
  }
}

/** A button and its dialog. The dialog is modal, so nothing edits the piece during an export, and closing it cancels. */
export function VideoExport({ title, painter, simulation }: VideoExportProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const cancel = useRef<HTMLButtonElement>(null)
  const running = useRef<AbortController>(null)
  const [percent, setPercent] = useState<number | null>(null)
  const [problem, setProblem] = useState<Error | null>(null)
  const isBusy = percent !== null

  const open = (): void => {
    setProblem(null)
    dialog.current!.showModal()
  }
  /** A running export closes the dialog itself, once the effect is as it was. */
  const close = (): void => (running.current ? running.current.abort() : dialog.current!.close())
  const save = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault()
    if (running.current) return
    const options = optionsOf(new FormData(event.currentTarget))
    const { signal } = (running.current = new AbortController())
    const onProgress = (part: number): void => {
      // Every other control is about to be disabled, which would drop the focus.
      if (part === 0) cancel.current!.focus()
      setPercent(Math.floor(100 * part))
    }
    setProblem(null)
    try {
      const { blob, extension } = await recordVideo(simulation(), painter!, { ...options, signal, onProgress })
      download(blob, title + extension)
      dialog.current!.close()
    } catch (error) {
      if (error === signal.reason) dialog.current!.close()
      else setProblem(error as Error)
    }
    running.current = null
    setPercent(null)
  }

  return (
    <>
      <button className="export" aria-label="Export video" onClick={open} disabled={!painter}>
        <span>Export </span>video
      </button>
      <dialog
        ref={dialog}
        className="video"
        aria-label="Export a video"
        onCancel={(event) => {
          event.preventDefault()
          close()
        }}
        // A second Escape closes a dialog whatever its handler says.
        onClose={() => running.current?.abort()}
      >
        <form noValidate onSubmit={(event) => void save(event)}>
          <strong>Export a video</strong>
          <fieldset disabled={isBusy}>
            <NumberRow label="Length" name="seconds" unit="s" {...SECONDS} step={0.5} defaultValue={5} />
            <NumberRow label="Width" name="width" unit="px" {...SIDE} step={2} defaultValue={1920} />
            <NumberRow label="Height" name="height" unit="px" {...SIDE} step={2} defaultValue={1080} />
            <label>
              <span>Frames a second</span>
              <select name="frameRate" defaultValue={60}>
                {FRAME_RATES.map((rate) => (
                  <option key={rate}>{rate}</option>
                ))}
              </select>
            </label>
            <label>
              <span>Start from</span>
              <select name="start">
                <option value="replay">The start</option>
                <option value="now">Now</option>
              </select>
            </label>
            <label>
              <input type="checkbox" name="loop" /> Loop without a seam
            </label>
          </fieldset>
          {problem && <p role="alert">{problem.message}</p>}
          {isBusy && <progress aria-label="Exporting" max={100} value={percent} />}
          <div>
            <button className="primary" disabled={isBusy}>
              {isBusy ? `${percent}%` : 'Export'}
            </button>
            <button ref={cancel} type="button" onClick={close}>
              Cancel
            </button>
          </div>
        </form>
      </dialog>
    </>
  )
}
