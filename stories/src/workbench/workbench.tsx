import { useThree } from '@react-three/fiber'
import type { Args, StoryContext } from '@storybook/react-vite'
import { dequal } from 'dequal'
import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { type Simulation, simulationsOf } from 'r3f-compute/core'
import { UPDATE_STORY_ARGS } from 'storybook/internal/core-events'
import { SNIPPET_RENDERED } from 'storybook/internal/docs-tools'
import { addons } from 'storybook/preview-api'
import { useStore } from 'zustand'
import { type Page, specsOf } from '../controls.js'
import { type Host, HostContext } from '../host.js'
import { type PanelState, Stage, type StageOptions } from '../stage.js'
import { editedValues, forgetAddress, keepInFrameAddress, valuesInAddress } from './address.js'
import { appCode } from './app-code.js'
import { addFile, allAssets } from './assets.js'
import { ControlPane } from './control-pane.js'
import { DOCK, DOCK_CHANGED, VALUES_CHANGED } from './events.js'
import type { Snippet } from './snippet.js'
import { StoryValues } from './story-values.js'
import './workbench.css'

interface Props {
  readonly Story: ComponentType<{ args: Args }>
  readonly context: StoryContext
}

const emit = (type: string, detail: unknown): void => addons.getChannel().emit(type, detail)

function onDockChange(listener: () => void): () => void {
  addons.getChannel().on(DOCK_CHANGED, listener)
  return () => addons.getChannel().off(DOCK_CHANGED, listener)
}

const findDock = (): HTMLElement | null => frameElement?.ownerDocument.getElementById(DOCK) ?? null

/** Tells of the simulation in this canvas that has the page's module, once it has it. */
function FindSimulation({ page, onFind }: { page?: Page; onFind: (simulation?: Simulation) => void }): null {
  const all = useStore(simulationsOf(useThree((state) => state.gl)))
  useEffect(() => {
    const hasModule = ({ store }: Simulation): boolean =>
      store.getState().modules.some(({ definition }) => definition.name === page?.name)
    const find = (): void => onFind(all.find(hasModule))
    const endings = all.map(({ store }) => store.subscribe(find))
    find()
    return () => endings.forEach((end) => end())
  }, [all, page, onFind])
  return null
}

function createValues({ id, args, initialArgs, parameters }: StoryContext): StoryValues {
  const values = new StoryValues(specsOf(parameters), initialArgs)
  try {
    values.setArgs({ ...args, ...valuesInAddress(id) })
  } catch (error) {
    values.fail(error)
  }
  return values
}

/** Around every story: its stage, its controls, its code, and its errors. */
export function Workbench({ Story, context }: Props): ReactNode {
  const { id, parameters, globals, viewMode } = context
  const isInDocs = viewMode === 'docs'
  const stage = (parameters.stage ?? {}) as StageOptions | false
  const [page] = useState(() => (parameters.page as (() => Page) | undefined)?.())
  const [values] = useState(() => createValues(context))
  const { args, props, problems } = useStore(values.store)
  const [simulation, setSimulation] = useState<Simulation>()
  const [inlineDock, setInlineDock] = useState<HTMLElement | null>(null)
  const managerDock = useSyncExternalStore(onDockChange, findDock)
  const container = isInDocs ? inlineDock : managerDock

  /** Storybook, the address and the code only hear of finished edits. */
  const publish = useEffectEvent((): void => {
    const { args: now, goodArgs } = values.store.getState()
    const dropped = Object.fromEntries(Object.keys(context.args).map((key) => [key, undefined]))
    if (!dequal(now, context.args)) emit(UPDATE_STORY_ARGS, { storyId: id, updatedArgs: { ...dropped, ...now } })
    const edited = isInDocs ? null : editedValues(now, values.initialArgs)
    keepInFrameAddress(edited)
    emit(VALUES_CHANGED, edited)
    const snippet = parameters.snippet as Snippet
    const source = stage ? appCode(snippet, stage, values.specs, goodArgs) : snippet.body
    emit(SNIPPET_RENDERED, { id, source, args: now })
  })
  useEffect(() => {
    forgetAddress()
    publish()
  }, [])

  useEffect(() => {
    if (!container) return
    const scope = {
      type: simulation?.type ?? 'ComputeParticles',
      modules: () => simulation?.store.getState().modules ?? [],
      assets: allAssets,
      addFile,
      failed: values.fail,
    }
    const pane = new ControlPane({ container, values, scope, onFinish: () => publish() })
    return () => pane.dispose()
  }, [container, values, simulation])

  const story = (
    <ErrorBoundary fallback={null} onError={values.fail} resetKeys={[args]}>
      <Story args={props} />
    </ErrorBoundary>
  )
  return (
    <HostContext value={globals.host as Host}>
      <div className={isInDocs ? 'workbench in-docs' : 'workbench'}>
        <div className="stage">
          {stage ? (
            <Stage {...stage} panel={isInDocs ? 'hidden' : (globals.panel as PanelState)} isInPage={isInDocs}>
              {story}
              <FindSimulation page={page} onFind={setSimulation} />
            </Stage>
          ) : (
            story
          )}
          {problems.length > 0 && <p role="alert">{problems.join('\n')}</p>}
        </div>
        {isInDocs && <div className="dock" ref={setInlineDock} />}
      </div>
    </HostContext>
  )
}
