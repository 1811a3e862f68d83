import { Break, float, If, uint, vec3 } from 'three/tsl'
import { For } from '../../tsl/for-loop.js'
import { ContactPlanes, roundingAt } from '../contact-planes.js'
import { type Call, forEachCall, type StageScope } from '../stage-scope.js'

/** A corner takes three rounds. A particle that needs more than this is pinched. */
const MAX_ROUNDS = 6

const isSolid = ({ module }: Call): boolean => module.instance.definition.solid === true

/**
 * Writes the constraints in order. One solid may push a particle through another that has had its turn, so they go
 * round until each has found the path clear since the last push.
 */
export function forEachConstraint(
  scope: StageScope,
  calls: readonly Call[],
  run: (scope: StageScope, call: Call) => void,
): void {
  const once = (some: readonly Call[]): void => forEachCall(scope, some, (call) => run(scope, call))
  const [first, end] = [calls.findIndex(isSolid), calls.findLastIndex(isSolid) + 1]
  const [looped, solids] = [calls.slice(first, end), calls.filter(isSolid).length]
  if (solids < 2) return once(calls)

  once(calls.slice(0, first))
  const { registers } = scope
  const [position, velocity] = [registers.vec3('position'), registers.vec3('velocity')]
  const contacts = new ContactPlanes({ position, velocity })
  const within = Object.assign(Object.create(scope) as StageScope, { contacts })
  // How many solids have yet to see the path as it is.
  const [waiting, before] = [float(solids).toVar(), vec3(0).toVar()]
  For(0, MAX_ROUNDS, (round) => {
    forEachCall(scope, looped, (call) => {
      if (!isSolid(call)) return void If(round.equal(uint(0)), () => run(scope, call))
      If(waiting.greaterThan(0), () => {
        before.assign(position)
        contacts.hasClipped.assign(false)
        run(within, call)
        waiting.subAssign(1)
        If(position.distance(before).greaterThan(roundingAt(before)), () => {
          waiting.assign(float(contacts.hasClipped).add(solids - 1))
        })
      })
    })
    If(registers.alive.not(), () => void waiting.assign(0))
    If(waiting.equal(0), () => void Break())
  })
  // Where it began is on the right side of all that stands still.
  If(waiting.greaterThan(0).and(contacts.hasEscaped.not()), () => {
    position.assign(registers.vec3('previousPosition'))
    velocity.assign(vec3(0))
  })
  once(calls.slice(end))
}
