import { createRef } from 'react'
import { Attractor, Behavior, Boundary, ComputeParticles, Drag, Emitter, Gravity, Sprites } from 'r3f-compute'
import { expect, test, vi } from 'vitest'
import { expectComplaint } from '../harness/console.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { Boundary as ErrorBoundary, mount, simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const atRest = { initial: { position: [0, 0, 0] } }
/** @type {[object, unknown, string | RegExp][]} */
const BAD_PROPS = [
  [{ count: NaN }, null, '<ComputeParticles>: count must be an integer ≥ 0 and ≤ 16777216, got NaN.'],
  [{ count: -1, name: 'dust' }, null, /^<ComputeParticles name="dust">: count must .* got -1\.$/],
  [{ count: 1.5 }, null, /count must be an integer .* got 1\.5\./],
  [{ count: { webgpu: 5 } }, null, /count must be \{ webgpu, webgl \}.* got \{ webgpu: 5 \}/],
  [{ timeStep: 0 }, null, /timeStep must be a finite number > 0, got 0/],
  [{ cuont: 5 }, null, /must be one of "count".* got "cuont"/],
  [
    { initial: { position: new Float32Array(7) } },
    null,
    /initial\.position must have 3 numbers for each particle, got a length of 7/,
  ],
  [{ initial: { position: [0, NaN, 0] } }, null, /initial\.position\[1\] must be a finite number, got NaN/],
  [
    { initial: { position: [0, 0, 0], mass: [1, 2] } },
    null,
    /initial\.mass must cover 1 particles, as initial\.position does, got 2/,
  ],
  [{ initial: { charge: [1] } }, null, /initial\.charge must be one of "position".* got "charge"/],
  [
    {},
    <Attractor key="a" name="sun" strength={NaN} />,
    '<Attractor name="sun">: strength must be a finite number, got NaN.',
  ],
  [{}, <Attractor key="a" strength={1e39} />, /strength must be a finite number, got 1e\+39/],
  [{}, <Attractor key="a" position={[0, NaN, 0]} />, /<Attractor>: position must be a vector .* got \[0, NaN, 0\]/],
  [{}, <Attractor key="a" strenght={1} />, /<Attractor>: there is no prop "strenght"\. It takes strength, /],
  [
    {},
    <Attractor key="a" falloff="cubic" />,
    /falloff must be one of "inverse-square", "constant", "linear", got "cubic"/,
  ],
  [
    {},
    <group key="g" position-x={NaN}>
      <Attractor />
    </group>,
    /<Attractor>: its transform, and its parents', must be finite/,
  ],
  [{}, <Gravity key="g" acceleration={[0, 1]} />, /<Gravity>: acceleration must be a vector of 3 .* got \[0, 1\]/],
  [{}, <Drag key="d" coefficient="1" />, /<Drag>: coefficient must be a finite number ≥ 0, got "1"/],
  [{}, <Boundary key="b" size={[1, -1, 1]} />, /<Boundary>: size must .* ≥ 0, got \[1, -1, 1\]/],
  [{}, <Emitter key="e" lifetime={[1, 2, 3]} />, /<Emitter>: lifetime must be .* or a pair of them, got \[1, 2, 3\]/],
  [{}, <Sprites key="s" color={['red', 'bleu']} />, /<Sprites>: color must be a color, .* got \["red", "bleu"\]/],
  [
    {},
    <Sprites
      key="s"
      size={{
        stops: [
          [1, 1],
          [0, 2],
        ],
      }}
    />,
    /<Sprites>: size must be .* places rising/,
  ],
  [
    {},
    <Sprites key="s" size={{ stops: [1], by: 'heat' }} />,
    /<Sprites>: size\.by must be one of life, speed, mass, .* got "heat"/,
  ],
  [
    {},
    [<Behavior key="a" name="a" attributes={{ q: 'float' }} />, <Behavior key="b" attributes={{ q: 'vec2' }} />],
    /declares "q" as vec2, but <Behavior name="a"> declares it as float/,
  ],
]

/** Mounts each case under an error boundary of its own. */
async function caught(view, cases) {
  const errors = []
  for (const [key, element] of cases.entries()) {
    errors.push(
      await new Promise(
        (onCatch) =>
          void view.render(
            <ErrorBoundary key={key} onCatch={onCatch}>
              {element}
            </ErrorBoundary>,
          ),
      ),
    )
  }
  return errors.map(({ message }) => message)
}

onEveryHost((host) => {
  test('a bad prop reaches the error boundary, naming the component, the prop and the value', async () => {
    // Fiber reports even the errors that a boundary has caught.
    const reported = (event) => event.preventDefault()
    window.addEventListener('error', reported)
    const view = await mount(host, null)
    const messages = await caught(view, [
      ...BAD_PROPS.map(([props, children]) => (
        <ComputeParticles key="p" count={4} {...props}>
          {children}
        </ComputeParticles>
      )),
      <Attractor key="a" />,
    ])
    window.removeEventListener('error', reported)
    for (const message of new Set(messages)) expectComplaint(message)
    BAD_PROPS.forEach(([, , expected], i) => expect(messages[i]).toMatch(expected))
    expect(messages.at(-1)).toBe('<Attractor> must be inside <ComputeParticles>.')
  })

  test('with onError, a bad prop keeps its last good value and the others apply', async () => {
    const onError = vi.fn()
    const attractor = (props) => <Attractor falloff="constant" {...props} />
    const { sim, update } = await simulate(
      host,
      { ...atRest, timeStep: 1, onError },
      attractor({ strength: 3, position: [9, 0, 0] }),
    )
    await update(attractor({ strength: NaN, position: [0, 9, 0] }), { count: -1 })
    await sim.step()
    expectClose(await sim.read('velocity'), [0, 3, 0], 1e-5)
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
      expect.stringContaining('count'),
      expect.stringContaining('strength'),
    ])
  })

  test('bad calls throw, and change nothing', async () => {
    const ref = createRef()
    const { sim } = await simulate(host, { count: 2 }, <Emitter ref={ref} rate={0} />)
    expect(() => ref.current.set({ rate: 5, spread: -1 })).toThrow(
      '<Emitter>: spread must be a finite number ≥ 0, got -1.',
    )
    expect(() => ref.current.burst(1.5)).toThrow(/the count of a burst must be an integer ≥ 0, got 1\.5/)
    expect(() => ref.current.burst(1, { shape: 'box' })).toThrow(/a burst cannot override shape/)
    expect(() => sim.write('position', [1, 2])).toThrow(/write\("position"\) must have 3 numbers/)
    expect(() => sim.write('mass', [1, 2, 3])).toThrow(/must cover at most 2 particles, got 3/)
    expect(() => sim.set({ timeScale: -1 })).toThrow(/timeScale must be a finite number ≥ 0, got -1/)
    await expect(sim.step(-1)).rejects.toThrow(/number of steps must be an integer ≥ 0, got -1/)
    await expect(sim.read('positions')).rejects.toThrow(/must be one of "position".* got "positions"/)
    await expect(sim.read('age', { start: 1, count: 2 })).rejects.toThrow(/count of a read must be .* ≤ 1, got 2/)
    await expect(sim.read('position', { target: new Float32Array(5) })).rejects.toThrow(/at least 6, got a length of 5/)
    await sim.step(60)
    expect(await sim.stats()).toMatchObject({ born: 0, steps: 60, compiles: 1 })
  })
})
