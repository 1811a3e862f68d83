import fc from 'fast-check'
import { expect, test } from 'vitest'
import { planLayout, slotGroups } from '../../packages/core/src/state/layout.ts'

const uses = fc.uniqueArray(
  fc.record({
    name: fc.stringMatching(/^[a-z]{1,4}$/),
    size: fc.integer({ min: 1, max: 4 }),
    read: fc.boolean(),
    written: fc.constantFrom('always', 'at birth', 'never'),
  }),
  { selector: ({ name }) => name, maxLength: 16, size: 'max' },
)
const forAll = (...args) => fc.assert(fc.property(...args), { seed: 188, numRuns: 500 })

/** The fewest slots that hold these sizes: threes take a one, twos pair up, and ones fill what is left. */
function fewestSlots(list) {
  const count = (size) => list.filter((use) => use.size === size).length
  const floats = list.reduce((sum, { size }) => sum + size, 0)
  return Math.max(count(4) + count(3) + Math.ceil(count(2) / 2), Math.ceil(floats / 4))
}

test('every attribute has lanes of its own, with no gap before them', () => {
  forAll(uses, (list) => {
    const { layout, lanes } = planLayout(list)
    const taken = list.flatMap(({ name, size }) => {
      const { slot, lane } = layout.get(name)
      return Array.from({ length: size }, (_, i) => `${slot}.${lane + i}`)
    })
    const all = lanes.flatMap((filled, slot) => Array.from({ length: filled }, (_, lane) => `${slot}.${lane}`))
    expect(taken.toSorted()).toEqual(all.toSorted())
    expect(lanes.every((filled) => filled >= 1 && filled <= 4)).toBe(true)
  })
})

test('running the plan gives each attribute the value that it should have', () => {
  forAll(uses, fc.boolean(), (list, born) => {
    const { layout, loads, stores, birthStores } = planLayout(list)
    for (const { name, read, written } of list) {
      const { slot } = layout.get(name)
      const loaded = loads.includes(slot) ? 'old' : 'garbage'
      expect(loaded).toBeOneOf(read ? ['old'] : ['old', 'garbage'])
      const register = written === 'always' ? 'stepped' : born ? 'newborn' : loaded
      const isStored = stores.includes(slot) || (born && birthStores.includes(slot))
      const memory = isStored ? register : 'old'
      const atBirth = written === 'at birth' ? ['newborn'] : ['newborn', 'old']
      expect(memory).toBeOneOf(written === 'always' ? ['stepped'] : born ? atBirth : ['old'])
    }
  })
})

test('the step stores as few slots as could be, and loads only slots that it needs', () => {
  forAll(uses, (list) => {
    const { layout, loads, stores } = planLayout(list)
    expect(stores.length).toBe(fewestSlots(list.filter(({ written }) => written === 'always')))
    const needed = list
      .filter(({ read, written }) => read || written === 'always')
      .map(({ name }) => layout.get(name).slot)
    expect(new Set(loads)).toEqual(new Set(needed))
  })
})

test('attributes that the step ignores never add to what it moves', () => {
  forAll(uses, (list) => {
    const all = planLayout(list)
    const hot = planLayout(list.filter(({ read, written }) => read || written === 'always'))
    expect([all.loads, all.stores]).toEqual([hot.loads, hot.stores])
  })
})

test('the order of the attributes makes no difference', () => {
  const twice = uses.chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })))
  forAll(twice, ([list, shuffled]) => {
    expect(planLayout(shuffled)).toEqual(planLayout(list))
  })
})

test('groups hold every slot once, and the step writes a group whole or not at all', () => {
  forAll(uses, (list) => {
    const planned = planLayout(list)
    const groups = slotGroups(planned)
    expect(groups.flat().toSorted((a, b) => a - b)).toEqual([...planned.lanes.keys()])
    const written = [...planned.stores, ...planned.birthStores]
    for (const group of groups) expect(new Set(group.map((slot) => written.includes(slot))).size).toBe(1)
  })
})
