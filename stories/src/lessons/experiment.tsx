import { useThree } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import type { ReactNode } from 'react'
import { backendOf } from 'r3f-compute/core'
import { IS_SOFTWARE } from '../budget.js'
import { HostCanvas } from '../host.js'
import { Bench, measure } from './measure.js'
import type { Timing, Way } from './measure.js'
import './experiment.css'

export interface Lesson {
  readonly title: string
  readonly idea: string
  /** What to make of the result. */
  readonly moral: string
  ways(bench: Bench): Readonly<Record<string, Way>>
}

/** The timings of a way so far, or why it cannot run here. */
type Results = Readonly<Record<string, readonly Timing[] | string>>

const ROUNDS = 5

function Runner({
  lesson,
  onResults,
}: {
  lesson: Lesson
  onResults: (results: Results, backend: string) => void
}): null {
  const renderer = useThree((state) => state.gl)
  useEffect(() => {
    const bench = new Bench(renderer)
    let isOver = false
    const run = async (): Promise<void> => {
      const [ways, fence] = [Object.entries(lesson.ways(bench)), bench.array('uint', 1)]
      const results: Record<string, Results[string]> = Object.fromEntries(ways.map(([name]) => [name, []]))
      // The ways take turns, so that a GPU that warms up favors none.
      for (let round = 0; round < ROUNDS; round++) {
        for (const [name, way] of ways) {
          const before = results[name]!
          if (isOver || typeof before === 'string') continue
          results[name] = await measure(bench, way, () => fence.read()).then(
            (timing) => [...before, timing],
            ({ message }: Error) => (message.includes('needs WebGPU') ? 'Needs WebGPU' : message),
          )
          if (!isOver) onResults({ ...results }, backendOf(renderer).backend === 'webgpu' ? 'WebGPU' : 'WebGL')
        }
      }
    }
    void run()
    return () => {
      isOver = true
      bench.dispose()
    }
  }, [renderer, lesson, onResults])
  return null
}

const medianOf = (timings: Results[string]): number | undefined =>
  typeof timings === 'string'
    ? undefined
    : timings.map(({ milliseconds }) => milliseconds).toSorted((a, b) => a - b)[timings.length >> 1]

function Plot({ results }: { results: Results }): ReactNode {
  const medians = Object.values(results).flatMap((timings) => medianOf(timings) ?? [])
  const [least, most] = [Math.min(...medians), Math.max(...medians)]
  return Object.entries(results).map(([name, timings]) => {
    const median = medianOf(timings)
    return (
      <div key={name} className="way">
        <span>{name}</span>
        <div>
          {median !== undefined && (
            <div className={median === least ? 'bar best' : 'bar'} style={{ width: `${(100 * median) / most}%` }} />
          )}
        </div>
        <output>
          {median === undefined
            ? typeof timings === 'string'
              ? timings
              : '…'
            : `${median.toPrecision(3)} ms · ${(median / least).toFixed(1)}×`}
        </output>
      </div>
    )
  })
}

export function Experiment({ lesson }: { lesson: Lesson }): ReactNode {
  const [{ results, backend }, setState] = useState<{ results: Results; backend: string }>({ results: {}, backend: '' })
  const [onResults] = useState(() => (now: Results, name: string) => setState({ results: now, backend: name }))
  const [attempt, setAttempt] = useState(0)
  const clocks = new Set(
    Object.values(results).flatMap((timings) => (typeof timings === 'string' ? [] : timings.map(({ clock }) => clock))),
  )
  const lacksTimer = Object.values(results).some(
    (timings) => typeof timings !== 'string' && timings.length > 0 && timings.every(({ lacksTimer }) => lacksTimer),
  )
  return (
    <article className="experiment">
      <h1>{lesson.title}</h1>
      <p>{lesson.idea}</p>
      <figure>
        <Plot results={results} />
        <figcaption>
          {clocks.size === 0
            ? 'Measuring…'
            : `On your GPU, through ${backend}, by the ${[...clocks].join(' and ')} clock. The median of up to ${ROUNDS} rounds; shorter is faster.`}
          <button onClick={() => setAttempt(attempt + 1)}>Run again</button>
        </figcaption>
      </figure>
      {IS_SOFTWARE && <p role="note">This browser's GPU is software, on the CPU. A real one would give other bars.</p>}
      {lacksTimer && (
        <p role="note">This GPU gave no timings of its own, so the bars include the time to send the work.</p>
      )}
      <p>
        <strong>What to notice.</strong> {lesson.moral}
      </p>
      <HostCanvas frameloop="never" style={{ width: 1, height: 1 }}>
        <Runner key={attempt} lesson={lesson} onResults={onResults} />
      </HostCanvas>
    </article>
  )
}
