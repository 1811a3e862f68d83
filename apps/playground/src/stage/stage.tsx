import { Suspense, useEffect, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import { ParticleInstance, Preset, useSimulationState } from 'r3f-compute'
import { ComputePanel, type ComputePanelHandle } from 'r3f-compute/controls'
import type { PieceView } from 'r3f-compute/core'
import { useStore } from 'zustand'
import { titleOf } from '../shelf/entry.js'
import type { Studio } from '../studio.js'
import type { Recordable } from '../video/record.js'
import { VideoExport } from '../video/video-export.js'
import { Orbit } from './orbit.js'
import { ViewBar } from './view-bar.js'
import { DEFAULT_VIEW } from './view.js'
import { Viewport } from './viewport.js'

const NO_VIEW: PieceView = {}

type Setter = (value: boolean) => void

/** A preset holds no instances, and without one an instanced effect would not play. */
function SampleInstance(): ReactNode {
  return useSimulationState(({ settings }) => 'instanced' in settings && settings.instanced) ? (
    <ParticleInstance />
  ) : null
}

/** Tells the page, outside the canvas, that something holds for as long as this is mounted. */
function Flag({ set }: { set: Setter }): null {
  useEffect(() => {
    set(true)
    return () => set(false)
  }, [set])
  return null
}

function Status({ setLoading, setPaints }: { setLoading: Setter; setPaints: Setter }): ReactNode {
  const isLoading = useSimulationState(
    ({ modules, status, compiles }) => (compiles === 0 && status !== 'error') || modules.some((each) => each.isLoading),
  )
  const paints = useSimulationState(({ modules }) =>
    modules.some(({ definition, values }) => definition.paint && 'element' in values && values.enabled),
  )
  return (
    <>
      {isLoading && <Flag set={setLoading} />}
      {paints && <Flag set={setPaints} />}
    </>
  )
}

interface StageProps {
  readonly studio: Studio
  /** Where the panel goes. */
  readonly dock: HTMLElement | null
  readonly panel: Ref<ComputePanelHandle>
}

/** The open piece, running. */
export function Stage({ studio, dock, panel }: StageProps): ReactNode {
  const { opened, current, isOpening, painter } = useStore(studio.store)
  const [isLoading, setLoading] = useState(false)
  const [paints, setPaints] = useState(false)
  const view = current?.view ?? NO_VIEW
  const title = titleOf(current?.preset ?? '{}')

  return (
    <>
      <div className="viewport">
        <Viewport view={view} onPainter={studio.setPainter}>
          <Orbit
            place={view.camera ?? DEFAULT_VIEW.camera}
            paints={paints}
            onMove={(camera) => studio.setView({ camera })}
          />
          {dock && (
            <ComputePanel
              ref={panel}
              container={dock}
              assets={opened?.assets}
              view={view}
              onChange={(preset, simulation, _cause, files) => studio.edit(simulation, preset, files)}
              onOpen={(piece) => studio.add(piece)}
            />
          )}
          {dock && opened && (
            <Suspense key={opened.key} fallback={<Flag set={setLoading} />}>
              <Preset ref={studio.attach} preset={opened.preset} assets={opened.assets} onError={studio.report}>
                <SampleInstance />
                <Status setLoading={setLoading} setPaints={setPaints} />
              </Preset>
            </Suspense>
          )}
        </Viewport>
        <output className="busy">{(isOpening || isLoading) && 'Loading…'}</output>
      </div>
      <ViewBar
        title={title}
        view={view}
        painter={painter}
        onChange={(changes) => studio.setView(changes)}
        onError={studio.report}
      >
        <VideoExport title={title} painter={painter} simulation={() => studio.simulation as Recordable | null} />
      </ViewBar>
    </>
  )
}
