import { useEffect, useEffectEvent, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import type { ComputePanelHandle } from 'r3f-compute/controls'
import { Notices } from './notices.js'
import { Sidebar } from './sidebar.js'
import { Stage } from './stage/stage.js'
import type { Studio } from './studio.js'

/** A narrow screen shows one of them at a time. */
const TABS = ['Controls', 'Pieces'] as const

export function Playground({ studio }: { studio: Studio }): ReactNode {
  const [dock, setDock] = useState<HTMLElement | null>(null)
  const [tab, setTab] = useState<(typeof TABS)[number]>('Controls')
  const panel = useRef<ComputePanelHandle>(null)
  const openFiles = (files: File[]): void => {
    setTab('Controls')
    panel.current?.open(files)
  }
  // The canvas and the panel take their own drops. Anywhere else, the browser would leave the page for the file.
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    if (event.type === 'drop') openFiles([...event.dataTransfer.files])
  })
  useEffect(() => {
    const ending = new AbortController()
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: ending.signal })
    return () => ending.abort()
  }, [])

  return (
    <div className="playground" data-tab={tab}>
      <header>
        <button className="skip" onClick={() => dock?.querySelector('button')?.focus()}>
          Skip to the controls
        </button>
      </header>
      <Sidebar studio={studio} onFiles={openFiles} />
      <main>
        <Stage studio={studio} dock={dock} panel={panel} />
        <Notices studio={studio} />
      </main>
      <aside ref={setDock} aria-label="Controls" />
      <footer>
        {TABS.map((each) => (
          <button key={each} aria-pressed={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </footer>
    </div>
  )
}
