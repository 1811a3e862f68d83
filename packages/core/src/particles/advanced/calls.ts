import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ParticlePool } from '../pool.js'
import { type Call, forEachCall, runCall, type StageScope } from '../stage-scope.js'
import { forEachConstraint } from './solids.js'

function run(scope: StageScope, call: Call): void {
  const [{ registers }, { guards }] = [scope, scope.pool as ParticlePool]
  // No thread may skip a barrier, so the particles that are not chosen take part, and are then put back.
  const withAll = (isChosen: Node<'bool'>, write: () => void): void => {
    const before = [...registers.types.keys()].map((name) => [name, registers.get(name).toVar()] as const)
    write()
    If(isChosen.not(), () => before.forEach(([name, value]) => registers.get(name).assign(value)))
  }
  const write = (): void => runCall(scope, call, call.hasBarriers ? withAll : undefined)
  if (guards && call.stage === 'constrain') guards.keepingNonFinite(registers, write)
  else write()
}

/** Writes the calls of one phase. A barrier cannot be in a loop, so a call that has one stands between loops. */
export function runCalls(scope: StageScope, calls: readonly Call[]): void {
  const barrier = calls.findIndex(({ hasBarriers }) => hasBarriers)
  const before = barrier < 0 ? calls : calls.slice(0, barrier)
  if (calls[0]?.stage === 'constrain') forEachConstraint(scope, before, run)
  else forEachCall(scope, before, (call) => run(scope, call))
  if (barrier < 0) return
  run(scope, calls[barrier]!)
  runCalls(scope, calls.slice(barrier + 1))
}
