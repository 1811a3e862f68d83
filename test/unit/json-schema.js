// Works out preset.schema.json from the modules' schemas. `pnpm test --project unit --update` writes it.
import { modulesOf } from 'r3f-compute/core'
import { LIMITS, ROOTS, VERSION } from '../../packages/core/src/presets/format.js'
import { GROUP_PROPS, moduleProps, rootProps } from '../../packages/core/src/presets/props.js'

const ref = (name) => ({ $ref: `#/definitions/${name}` })
const either = (...anyOf) => (anyOf.length === 1 ? anyOf[0] : { anyOf })
const object = (properties, ...required) => ({
  type: 'object',
  properties,
  ...(required.length > 0 && { required }),
  additionalProperties: false,
})
const list = (items, minItems, maxItems) => ({ type: 'array', items, minItems, maxItems })
const tuple = (...items) => ({ ...list(items, items.length, items.length), additionalItems: false })
const [NUMBER, STRING, NULL] = [{ type: 'number' }, { type: 'string' }, { type: 'null' }]
const ENDLESS = { const: 'Infinity' }

function accepts(spec, value) {
  try {
    spec.parse(value)
    return true
  } catch {
    return false
  }
}

const number = ({ integer, atLeast, above, atMost }) => ({
  type: integer ? 'integer' : 'number',
  minimum: atLeast,
  exclusiveMinimum: above,
  maximum: atMost,
})
const vector = (length) => (spec) => either(number(spec), list(number(spec), length, length))
const ramp = (stop) =>
  object({ stops: either(list(stop, 1), list(tuple(NUMBER, stop), 1)), by: STRING, range: list(NUMBER, 2, 2) }, 'stops')
const assetOrNone = () => either(ref('asset'), NULL)

const KINDS = {
  number(spec) {
    const one = either(number(spec), ...(spec.infinite ? [ENDLESS] : []))
    return either(
      one,
      ...(accepts(spec, [spec.max, spec.max]) ? [list(one, 2, 2)] : []),
      ...(spec.default === null ? [NULL] : []),
    )
  },
  curve: (spec) => either(number(spec), list(number(spec), 2, 2), ramp(number(spec))),
  color: (spec) => either(ref('color'), ...(spec.default === null ? [NULL] : [])),
  gradient: () => either(ref('color'), list(ref('color'), 1), ramp(ref('color'))),
  boolean: () => ({ type: 'boolean' }),
  choice: (spec) => either({ enum: spec.options }, ...(accepts(spec, []) ? [list(NUMBER), ref('asset')] : [])),
  vec2: vector(2),
  vec3: vector(3),
  vec4: vector(4),
  array: (spec) =>
    either(
      list(either(NUMBER, list(NUMBER))),
      ref('asset'),
      ...(accepts(spec, 1) ? [NUMBER] : []),
      ...(accepts(spec, null) ? [NULL] : []),
    ),
  attribute: () => STRING,
  channel: () => ({ type: 'string', minLength: 1 }),
  filter: () => ref('where'),
  bursts: () =>
    list(object({ time: NUMBER, count: { type: 'integer' }, every: NUMBER, cycles: either(NUMBER, ENDLESS) }, 'count')),
  shape: ({ options }) => either({ enum: options }, ref('shape')),
  shapes: () => list(ref('shape')),
  texture: assetOrNone,
  mesh: assetOrNone,
  object: assetOrNone,
  anchor: () => either(NUMBER, list(NUMBER, 3, 3), ref('asset'), NULL),
}

const COUNT = number({ integer: true, atLeast: 0, atMost: 2 ** 24 })
const PRECISION = { enum: ['full', 'half'] }
const WITHOUT_KIND = {
  rotation: either(NUMBER, list(NUMBER, 3, 3), tuple(NUMBER, NUMBER, NUMBER, STRING)),
  count: either(COUNT, object({ webgpu: COUNT, webgl: COUNT }, 'webgpu', 'webgl')),
  size: either(number({ integer: true, atLeast: 1 }), list(number({ integer: true, atLeast: 1 }), 2, 3)),
  edges: { enum: ['wrap', 'clamp', 'zero'] },
  extent: number({ above: 0 }),
  seed: NUMBER,
  timeStep: number({ above: 0 }),
  maxSteps: number({ integer: true, atLeast: 1, atMost: LIMITS.steps }),
  timeScale: number({ atLeast: 0 }),
  prewarm: number({ atLeast: 0 }),
  instanced: { type: 'boolean' },
  space: { enum: ['local', 'world'] },
  workgroupSize: either(number({ integer: true, atLeast: 1 }), { const: 'auto' }),
  precision: either(PRECISION, { type: 'object', additionalProperties: PRECISION }),
}

function propsOf(specs) {
  const schemaOf = (key, spec) => ({
    description: spec.description,
    ...(spec.kind ? KINDS[spec.kind](spec) : WITHOUT_KIND[key]),
  })
  return object(Object.fromEntries(Object.entries(specs).map(([key, spec]) => [key, schemaOf(key, spec)])))
}

const propsFor = (name) => ({
  if: { properties: { type: { const: name } } },
  // oxlint-disable-next-line unicorn/no-thenable -- It is a keyword of JSON Schema.
  then: { properties: { props: ref(name) } },
})

export function presetSchema() {
  const types = [
    ['group', GROUP_PROPS],
    ...[...modulesOf()].map(([name, definition]) => [name, moduleProps(definition)]),
  ]
  const children = list(ref('node'), undefined, LIMITS.modules)
  const limit = either(NUMBER, { enum: ['Infinity', '-Infinity'] })
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'An r3f-compute preset',
    ...object(
      {
        $schema: STRING,
        version: { const: VERSION },
        type: { enum: ROOTS },
        props: { type: 'object' },
        children,
      },
      'version',
      'type',
    ),
    allOf: ROOTS.map(propsFor),
    definitions: {
      ...Object.fromEntries(ROOTS.map((name) => [name, propsOf(rootProps(name))])),
      node: {
        ...object(
          {
            type: { ...STRING, description: "Or a module of the app's own.", examples: types.map(([name]) => name) },
            props: { type: 'object' },
            children,
          },
          'type',
        ),
        allOf: types.map(([name]) => propsFor(name)),
      },
      asset: object({ asset: STRING }, 'asset'),
      color: either(STRING, { type: 'integer' }, list(NUMBER, 3, 3)),
      where: either(NULL, {
        type: 'object',
        properties: { emitter: STRING },
        additionalProperties: either(NUMBER, object({ min: limit, max: limit })),
      }),
      shape: either(
        object({ image: ref('asset'), size: NUMBER, color: ref('color'), background: ref('color') }, 'image'),
        object({ mesh: ref('asset'), size: NUMBER, live: { type: 'boolean' } }, 'mesh'),
        object({ points: ref('asset'), size: NUMBER }, 'points'),
        object({ sample: ref('asset') }, 'sample'),
        object({ text: STRING, font: STRING, weight: NUMBER, color: ref('color'), size: NUMBER }, 'text'),
      ),
      ...Object.fromEntries(types.map(([name, specs]) => [name, propsOf(specs)])),
    },
  }
}
