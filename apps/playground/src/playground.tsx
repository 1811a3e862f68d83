import { Suspense, useEffect, useEffectEvent, useState } from 'react'
import type { ReactNode } from 'react'
import { ParticleInstance, Preset, useSimulationState } from 'r3f-compute'
import type { PresetData } from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { presetFromLink, resolvePreset } from 'r3f-compute/core'
import { ASSETS, GALLERY } from './gallery.js'
import { allWork, discard, keep, lastOpen, newId, titleOf } from './shelf.js'
import type { Work } from './shelf.js'
import { Sidebar } from './sidebar.js'
import { Viewport } from './viewport.js'

/** A linked preset becomes a new piece of work. Taking it out of the address lets a reload open that, with its edits. */
async function takeLink(): Promise<Work | null> {
  const link = location.href
  history.replaceState(null, '', link.split('#')[0])
  const preset = await presetFromLink(link)
  if (preset === null) return null
  resolvePreset(preset, { assets: ASSETS })
  return allWork().find((work) => work.preset === preset) ?? { id: newId(), preset }
}

/** A preset holds no instances, and without one an instanced effect would not play. */
function SampleInstance(): ReactNode {
  return useSimulationState(({ settings }) => 'instanced' in settings && settings.instanced) ? (
    <ParticleInstance />
  ) : null
}

export function Playground(): ReactNode {
  // The panel makes all edits, so this stays as it was opened.
  const [opened, setOpened] = useState<Work>(() => lastOpen() ?? { id: newId(), preset: GALLERY[0]!.preset })
  /** Where its edits go, and what this tab last put there. */
  const [current, setCurrent] = useState(opened)
  const [shelf, setShelf] = useState(allWork)
  const [problem, setProblem] = useState<Error | null>(null)
  const [dock, setDock] = useState<HTMLElement | null>(null)

  const store = (work: Work): void => {
    setCurrent(work)
    try {
      keep(work)
    } catch (error) {
      setProblem(error as Error)
    }
    setShelf(allWork())
  }
  const open = (work: Work, isKept: boolean): void => {
    setProblem(null)
    if (work.id === current.id && work.preset === current.preset) return
    setOpened({ ...work, id: newId() })
    if (isKept) store(work)
    else setCurrent(work)
  }
  const save = (preset: PresetData, cause: 'edit' | 'load'): void => {
    const isTaken = allWork().some(
      (work) => work.id === current.id && (work.preset !== current.preset || cause === 'load'),
    )
    store({ id: isTaken ? newId() : current.id, preset: JSON.stringify(preset) })
  }
  const openLinked = useEffectEvent((work: Work | null) => work && open(work, true))
  // It listens once, and so before the panel does, which would otherwise load the same link a second time.
  useEffect(() => {
    const follow = (): void => void takeLink().then((work) => openLinked(work), setProblem)
    const sync = (): void => setShelf(allWork())
    const ending = new AbortController()
    addEventListener('hashchange', follow, { signal: ending.signal })
    addEventListener('storage', sync, { signal: ending.signal })
    follow()
    return () => ending.abort()
  }, [])

  return (
    <>
      <Sidebar
        shelf={shelf}
        openId={current.id}
        onStart={(preset) => open({ id: newId(), preset }, false)}
        onOpen={(work) => open(work, true)}
        onDiscard={(work) => {
          if (confirm(`Delete ${titleOf(work.preset)} for good?`)) discard(work)
          setShelf(allWork())
        }}
      />
      <main>
        <Viewport>
          <Suspense key={opened.id}>
            <Preset preset={opened.preset} assets={ASSETS} onError={setProblem}>
              <SampleInstance />
            </Preset>
          </Suspense>
          {dock && (
            <ComputePanel
              container={dock}
              assets={ASSETS}
              onChange={(preset, _simulation, cause) => save(preset, cause)}
            />
          )}
        </Viewport>
        {problem && (
          <p role="alert">
            {problem.message} <button onClick={() => setProblem(null)}>OK</button>
          </p>
        )}
      </main>
      <aside ref={setDock} />
    </>
  )
}
