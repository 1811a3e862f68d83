import { bool, Break, Continue, If, Loop, select, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec, Storage, Store } from '../../backends/backend.js'
import { withGetters } from '../../getters.js'
import { advanceAge } from '../../shading/duration.js'
import { scramble } from '../../shading/hash.js'
import { isFiniteNode } from '../../shading/vectors.js'
import { DIED, KEY } from '../attributes.js'
import type { BirthTable } from '../birth-table.js'
import type { Blueprint, PlannedPass } from '../blueprint.js'
import type { Others } from '../others.js'
import type { Registers } from '../registers.js'
import type { Shared } from '../shared.js'
import { runCall } from '../stage.js'
import type { Site } from '../stage.js'

import { loadParticle, siteBetweenSteps } from './load.js'

/** The thread that is looking at other particles. */
export interface Onlooker {
  readonly index: Node<'uint'>
  readonly registers: Registers
  /** Whether it was alive when the pass began. */
  readonly alive: Node<'bool'>
  readonly time: Node<'float'>
}

/** What the kernels of one program are built from. */
export interface Setting {
  readonly blueprint: Blueprint
  readonly shared: Shared
  readonly births: BirthTable | null
  readonly storage: Storage
  /** Whether a dispatch may take several steps. */
  readonly loops: boolean
  readonly workgroupSize: number | undefined
  othersOf(onlooker: Onlooker): Others | undefined
}

/** A box would clamp all infinite positions into one corner, and each of them would then meet all the others. */
function sparingTheLost(registers: Registers, constrain: () => void): void {
  const position = registers.vec3('position')
  const before = position.toVar()
  constrain()
  If(isFiniteNode(before).not(), () => void position.assign(before))
}

function runPhases({ social }: Blueprint, { phases, begins }: PlannedPass, site: Site, beat: Node<'float'>): void {
  const { registers, dt } = site
  if (begins) registers.vec3('acceleration').assign(vec3(0))
  for (const { own, calls } of phases) {
    if (own === 'accelerate') registers.vec3('velocity').addAssign(registers.vec3('acceleration').mul(dt))
    if (own === 'move') {
      registers.vec3('previousPosition').assign(registers.vec3('position'))
      registers.vec3('position').addAssign(registers.vec3('velocity').mul(dt))
    }
    if (own === 'age') advanceAge(registers.float('age'), dt, beat)
    for (const call of calls) {
      if (social && call.stage === 'constrain') sparingTheLost(registers, () => runCall(site, call))
      else runCall(site, call)
    }
  }
}

export function passKernel(
  { blueprint, shared, storage, workgroupSize }: Setting,
  pass: PlannedPass,
  body: (index: Node<'uint'>, registers: Registers, storeAll: (slots: readonly number[]) => void) => void,
): KernelSpec {
  return {
    name: pass.name,
    target: storage,
    workgroupSize,
    writes: [...pass.stores, ...pass.birthStores],
    seldom: pass.birthStores,
    gathers: pass.gathers,
    cooperates: pass.calls.some(({ cooperates }) => cooperates),
    body(index: Node<'uint'>, store: Store) {
      const registers = loadParticle(blueprint, shared, index, (slot) => storage.load(slot, index), pass.loads)
      body(index, registers, (slots) => {
        registers.heal(blueprint.contagious.filter((name) => pass.givesBirth || pass.writes.has(name)))
        for (const slot of slots) store(slot, registers.pack(blueprint.layout, slot))
      })
    },
  }
}

/** One pass of the step. It loads each slot once, runs all of a dispatch's steps in registers, and stores once. */
export function stepKernel(setting: Setting, pass: PlannedPass): KernelSpec {
  const { blueprint, shared, births, loops } = setting
  const { mortal, aging } = blueprint
  return passKernel(setting, pass, (index, registers, storeAll) => {
    // Later passes only want to know how much of the step a newborn takes.
    const birth = births?.find(shared, registers)
    if (pass.givesBirth) birth?.spawn(blueprint.modules)
    const changed = (birth && pass.givesBirth ? birth.born : bool(false)).toVar()

    const step = (i: Node<'uint'>): void => {
      const moment = shared.dispatch.at(i, shared.timeStep)
      const { time, number } = moment
      if (!aging) registers.float('age').assign(time)
      const alive = registers.alive.toVar()
      const plain: Omit<Site, 'bits'> = {
        registers,
        time,
        timeStep: shared.timeStep,
        dt: birth ? select(i.equal(birth.firstStep), birth.firstDt, shared.timeStep).toVar() : shared.timeStep,
        others: setting.othersOf({ index, registers, alive, time }),
        transform: ({ instance }) => shared.tree.poseOf(instance).transform(moment),
      }

      const site = withGetters(plain, { bits: () => scramble(uint(registers.float(KEY))).add(number) })
      const take = (): void => {
        runPhases(blueprint, pass, site, moment.beat)
        if (pass.writes.has(DIED)) registers.noteDeath()
        changed.assign(true)
      }
      if (pass.calls.some(({ cooperates }) => cooperates)) {
        // The dead must reach the barriers too. Their results are not stored.
        take()
        return void changed.assign(alive)
      }
      if (!loops) return void If(alive, take)
      // Leaving early, and not nesting, lets the driver hoist what does not change out of the loop.
      if (birth) If(i.lessThan(birth.firstStep), () => void Continue())
      if (mortal) If(alive.not(), () => void Break())
      take()
    }
    if (loops) Loop({ type: 'uint', start: uint(0), end: shared.dispatch.steps }, ({ i }) => step(i))
    else if (pass.phases.length > 0) step(uint(0))

    // The dead cost a load and nothing more.
    if (mortal && pass.stores.length > 0) If(changed, () => storeAll(pass.stores))
    else storeAll(pass.stores)
    if (birth && pass.birthStores.length > 0) If(birth.born, () => storeAll(pass.birthStores))
  })
}

/** It runs between steps, and for the dead as well, who see nobody. */
export function measureKernel(setting: Setting, pass: PlannedPass): KernelSpec {
  return passKernel(setting, pass, (index, registers, storeAll) => {
    const site = siteBetweenSteps(setting.shared, registers, uint(registers.float(KEY)))
    const others = setting.othersOf({ index, registers, alive: registers.alive.toVar(), time: site.time })
    runPhases(setting.blueprint, pass, { ...site, others }, setting.shared.beat)
    storeAll(pass.stores)
  })
}
