import { bool, Break, Continue, If, Loop, select, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec, Store } from '../../gpu/backend.js'
import { KEY } from '../../module/particle.js'
import { advanceAge } from '../../tsl/duration.js'
import { withGetters } from '../../tsl/getters.js'
import { pcgHash } from '../../tsl/hash.js'
import { DIED } from '../attributes.js'
import type { Birth } from '../emission/spawn.js'
import type { NeighborLoops } from '../neighbor-loops.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { PlannedPass } from '../plan.js'
import type { ParticlePool } from '../pool.js'
import { forEachCall, runCall, type StageScope } from '../stage-scope.js'

/** The thread that is looking at other particles. */
export interface QueryParticle {
  readonly index: Node<'uint'>
  readonly registers: ParticleRegisters
  /** Whether it was alive when the pass began. */
  readonly alive: Node<'bool'>
  readonly time: Node<'float'>
}

/** What the kernels of one program are built from. */
export interface KernelScope {
  readonly pool: ParticlePool
  findBirth(registers: ParticleRegisters): Birth | undefined
  /** Whether a dispatch may take several steps. */
  readonly loops: boolean
  readonly workgroupSize: number | undefined
  loopsFor(query: QueryParticle): NeighborLoops | undefined
}

export function runPhases(
  { plan }: ParticlePool,
  { phases, begins }: PlannedPass,
  scope: StageScope,
  beat: Node<'float'>,
): void {
  const { registers, dt } = scope
  if (begins) registers.vec3('acceleration').assign(vec3(0))
  for (const { own, calls } of phases) {
    if (own === 'accelerate') registers.vec3('velocity').addAssign(registers.vec3('acceleration').mul(dt))
    if (own === 'defer') scope.others!.grid!.deferForces!(registers)
    if (own === 'move') {
      registers.vec3('previousPosition').assign(registers.vec3('position'))
      registers.vec3('position').addAssign(registers.vec3('velocity').mul(dt))
    }
    if (own === 'age') advanceAge(registers.float('age'), dt, beat)
    if (plan.runCalls) plan.runCalls(scope, calls)
    else forEachCall(scope, calls, (call) => runCall(scope, call))
    plan.plane?.flatten(registers)
  }
}

export function passKernel(
  { pool, workgroupSize }: KernelScope,
  pass: PlannedPass,
  body: (index: Node<'uint'>, registers: ParticleRegisters, storeAll: (slots: readonly number[]) => void) => void,
): KernelSpec {
  const { plan, storage } = pool
  return {
    name: pass.name,
    target: storage,
    workgroupSize,
    writes: [...pass.stores, ...pass.birthStores],
    sparseWrites: pass.birthStores,
    gathers: pass.gatherSlots,
    hasBarriers: pass.calls.some(({ hasBarriers }) => hasBarriers),
    body(index: Node<'uint'>, store: Store) {
      const registers = pool.load(index, { slots: pass.loads })
      body(index, registers, (slots) => {
        pool.guards?.sanitize(registers, plan, pass)
        for (const slot of slots) store(slot, registers.pack(plan.layout, slot))
      })
    },
  }
}

/** One pass of the step. It loads each slot once, runs all of a dispatch's steps in registers, and stores once. */
export function stepKernel(kernel: KernelScope, pass: PlannedPass): KernelSpec {
  const { pool, loops } = kernel
  const { plan, globals } = pool
  const { canDie, storesAge } = plan
  return passKernel(kernel, pass, (index, registers, storeAll) => {
    // Later passes only want to know how much of the step a newborn takes.
    const birth = kernel.findBirth(registers)
    if (pass.givesBirth) birth?.spawn()
    const changed = (birth && pass.givesBirth ? birth.born : bool(false)).toVar()

    const step = (i: Node<'uint'>): void => {
      const moment = pool.momentOf(registers, i)
      const { time, number } = moment
      if (!storesAge) registers.float('age').assign(time)
      const alive = registers.alive.toVar()
      const plain: Omit<StageScope, 'bits'> = {
        pool,
        registers,
        time,
        timeStep: globals.timeStep,
        dt: birth ? select(i.equal(birth.firstStep), birth.firstDt, globals.timeStep).toVar() : globals.timeStep,
        others: kernel.loopsFor({ index, registers, alive, time }),
        queriesAt: plan.queriesAt,
        field: pool.field,
        transform: (module) => pool.transformOf(registers, module, moment),
      }

      const scope = withGetters(plain, { bits: () => pcgHash(uint(registers.float(KEY))).add(number) })
      const take = (): void => {
        runPhases(pool, pass, scope, moment.beat)
        if (pass.writes.has(DIED)) registers.noteDeath()
        changed.assign(true)
      }
      if (pass.calls.some(({ hasBarriers }) => hasBarriers)) {
        // The dead must reach the barriers too. Their results are not stored.
        take()
        return void changed.assign(alive)
      }
      if (!loops) return void If(alive, take)
      // Leaving early, and not nesting, lets the driver hoist what does not change out of the loop.
      if (birth) If(i.lessThan(birth.firstStep), () => void Continue())
      if (canDie) If(alive.not(), () => void Break())
      take()
    }
    if (loops) Loop({ type: 'uint', start: uint(0), end: globals.step.steps }, ({ i }) => step(i))
    else if (pass.phases.length > 0) step(uint(0))

    // The dead cost a load and nothing more.
    if (canDie && pass.stores.length > 0) If(changed, () => storeAll(pass.stores))
    else storeAll(pass.stores)
    if (birth && pass.birthStores.length > 0) If(birth.born, () => storeAll(pass.birthStores))
  })
}
