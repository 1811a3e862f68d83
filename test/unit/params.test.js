import { createModule, defineModule, param } from 'r3f-compute/core'
import { Color, Euler, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'

const moduleWith = (value, inputs) =>
  createModule(defineModule({ name: 'Test', placed: true, params: { value } }), inputs)

test.each([
  [{ name: '' }, /name must be a string that is not empty/],
  [{ name: 'A', params: { scale: param.number(1) } }, /<A>: a parameter cannot be called "scale"/],
  [{ name: 'A', params: { enabled: param.boolean(true) } }, /cannot be called "enabled"/],
  [{ name: 'A', params: { k: 1 } }, /<A>: params\.k must be made by param/],
  [
    { name: 'A', params: { k: param.number(-1, { atLeast: 0 }) } },
    /the default of k must be a finite number ≥ 0, got -1/,
  ],
  [{ name: 'A', attributes: { mass: 'float' } }, /every particle already has "mass"/],
  [{ name: 'A', attributes: { q: 'mat4' } }, /attributes\.q must be one of "float".* got "mat4"/],
  [{ name: 'A', forces() {} }, /got "forces"/],
  [{ name: 'A', force: 1 }, /force must be a function, got 1/],
])('defineModule refuses %j', (options, message) => {
  expect(() => defineModule(options)).toThrow(message)
})

test('three reads every color that is accepted, without a warning', () => {
  const warn = vi.spyOn(console, 'warn')
  for (const value of [
    '#f80',
    '#FF8800',
    'Orange',
    'rgb(255, 136, 0)',
    'rgb(100%,50%,0%)',
    'rgba(255, 136, 0, 1)',
    'hsla(32, 100%, 50%, 1)',
    'hsl(32.5, 100%, 50%)',
    0xff8800,
    [2, 0.5, 0],
  ]) {
    expect(moduleWith(param.color('white'), { value }).value).toEqual(value)
  }
  expect(warn).not.toHaveBeenCalled()
})

test.each([
  '#ff88',
  '#ff880080',
  'bleu',
  'constructor',
  'rgb(1 2 3)',
  [[0xff0000, 0xff00, 0xff]],
  'rgba(1, 2, 3, 0.5)',
  '',
  -1,
  0.5,
  null,
])('%j is not a color', (value) => {
  expect(() => moduleWith(param.color('white'), { value })).toThrow(/<Test>: value must be an opaque color/)
})

test('values are copied, so that changing the original changes nothing', () => {
  const [vector, color, stops] = [new Vector3(1, 2, 3), new Color('red'), [1, 2]]
  const modules = [
    moduleWith(param.vec3([0, 0, 0]), { value: vector }),
    moduleWith(param.color('white'), { value: color }),
    moduleWith(param.curve(0), { value: { stops } }),
  ]
  vector.x = color.g = stops[0] = 9
  expect(modules.map(({ value }) => value)).toEqual([
    [1, 2, 3],
    new Color('red'),
    { stops: [1, 2], by: 'life', range: [0, 1] },
  ])
})

test("a slider's extent is no limit, and undefined restores the default", () => {
  const module = moduleWith(param.number(1, { min: 0, max: 10 }), { value: 50 })
  expect(module.value).toBe(50)
  module.set({ value: undefined })
  expect(module.value).toBe(1)
})

test("set takes a placed module's transform in the forms that fiber does", () => {
  const module = moduleWith(param.number(1), { position: new Vector3(1, 2, 3), rotation: [0, 1, 0, 'ZYX'], scale: 2 })
  expect([[...module.position], [...module.rotation], [...module.scale]]).toEqual([
    [1, 2, 3],
    [0, 1, 0, 'ZYX'],
    [2, 2, 2],
  ])
  module.set({ rotation: new Euler(1, 0, 0), scale: undefined })
  expect([[...module.rotation], [...module.scale]]).toEqual([
    [1, 0, 0, 'XYZ'],
    [1, 1, 1],
  ])
})

test('an error shows a huge or circular value briefly', () => {
  const circular = {}
  circular.self = circular
  for (const value of [new Float32Array(1e6), circular, 'x'.repeat(1e5)]) {
    expect(() => moduleWith(param.number(1), { value })).toThrow(/^.{20,150}$/)
  }
})
