import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useMemo, useState } from 'react'
import { backendOf, estimateCost, resolvePreset } from 'r3f-compute/core'
import type { Library, PresetData } from 'r3f-compute/core'
import { askAboutCost, costQuestionsOf, loadsOf, parseFormat } from '../../core/src/internal.js'

export type Tree = ReturnType<typeof resolvePreset>

export interface Opened {
  readonly preset: PresetData | string
  readonly library: Library
  readonly tree: Tree
}

/** A preset may grow this many times past what was agreed to, as it is edited, before it asks again. */
const LEEWAY = 2
/** The props of `<Preset>` that can make it cheaper or costlier. */
const SETTINGS = ['count', 'size', 'prewarm', 'timeStep', 'timeScale', 'maxSteps']

const isPanelIn = (renderer: object): boolean => costQuestionsOf(renderer).getState().panels > 0

/**
 * The tree to run. Where the canvas has a panel, a costly one is `null` until the panel's question has been answered.
 * `overrides` are the props that win over the preset's.
 */
export function useConsent(opened: Opened | null, overrides: object): Tree | null {
  const renderer = useThree((state) => state.gl)
  const settings = JSON.stringify(Object.fromEntries(SETTINGS.map((key) => [key, Reflect.get(overrides, key)])))
  const cost = useMemo(() => {
    if (!opened) return null
    const props = { ...opened.tree.props, ...(JSON.parse(settings) as object) }
    return estimateCost({ ...opened.tree, props }, backendOf(renderer).backend)
  }, [opened, settings, renderer])
  const load = Math.max(0, ...(cost ? loadsOf(cost) : []).filter((each) => each > 0))
  const [allowed, setAllowed] = useState(1)
  const [lighter, setLighter] = useState<{ of: string; tree: Tree } | null>(null)
  // Whether a panel mounts with the first preset only shows once that commit is done.
  const [isProbing, setProbing] = useState(() => load > 1 && !isPanelIn(renderer))
  // oxlint-disable-next-line react/set-state-in-effect -- The second render must come before anything starts.
  useLayoutEffect(() => setProbing(false), [])
  // What has run unasked stays, if a panel comes later.
  if (load > allowed && !isProbing && !isPanelIn(renderer)) setAllowed(LEEWAY * load)
  const text = load > allowed ? JSON.stringify(opened!.preset) : null
  const isWaiting = text !== null && lighter?.of !== text

  useLayoutEffect(() => {
    if (!isWaiting || !opened || !cost || isProbing || !isPanelIn(renderer)) return undefined
    const [preset, { library }] = [parseFormat(opened.preset), opened]
    const run = (chosen: PresetData): void =>
      chosen === preset ? setAllowed(LEEWAY * load) : setLighter({ of: text, tree: resolvePreset(chosen, library) })
    return askAboutCost(renderer, { preset, library, cost, run })
  }, [isWaiting, isProbing, opened, cost, load, text, renderer])

  if (!opened || text === null) return opened?.tree ?? null
  if (!isWaiting) return lighter!.tree
  // Until it is known whether to ask, the simulation is there for refs, and has no modules.
  return isProbing ? { ...opened.tree, children: [] } : null
}
