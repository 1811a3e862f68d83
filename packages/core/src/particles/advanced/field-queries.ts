// `field`, in a stage.
import { If, vec3, vec4 } from 'three/tsl'
import type { Probe } from '../../compiler/tracer.js'
import type { FieldQueries } from '../../module/particle-stages.js'
import { kindOf, type ModuleSnapshot } from '../../module/snapshot.js'
import { type AttributeType, sizeOf } from '../../state/attributes.js'
import { convert, padded, typed } from '../../tsl/dynamic.js'
import { withContext } from '../../validation/errors.js'
import {
  type EnclosingField,
  fieldAround,
  type FieldUsage,
  placeOfRecord,
  type TracedField,
} from '../enclosing-field.js'
import type { FieldCoupling } from '../plan.js'
import type { Call, StageScope } from '../stage-scope.js'
import { allUsages, type QueryUsage, type StageUsage, type TracedModule } from '../trace.js'

const noUsage = (): FieldUsage => ({ sampled: new Set(), records: new Map() })

function fieldOf({ instance }: ModuleSnapshot): EnclosingField {
  const field = fieldAround(instance.object)
  if (!field) throw new Error('it uses a field, so its <ComputeParticles> must be inside a <ComputeField>.')
  return field
}

export function tracedField(usage: QueryUsage, { unknown }: Probe): TracedField {
  const own = (): FieldUsage => (usage.field ??= noUsage())
  return {
    toCells: (position) => position,
    sample(channel, cells) {
      own().sampled.add(channel)
      return unknown.add(cells.x)
    },
    record: (name, channel) => void own().records.set(name, channel),
  }
}

export function fieldAt(scope: StageScope, { module, stage, ordinal }: Call): FieldQueries {
  if (stage === 'spawn' || stage === 'look' || stage === 'measure')
    throw new Error('field is only available in the stages of a step, from prepare to solve.')
  const [field, traced] = [fieldOf(module), scope.others?.field]
  const access = traced ?? scope.field!
  let calls = 0
  return {
    sample(channel, position) {
      const value = access.sample(channel, access.toCells(vec3(position).toVar()))
      return convert(field.channelOf(channel).type, value).toVar() as never
    },
    add(channel, position, given) {
      const { type } = field.channelOf(channel)
      const record = `#add ${kindOf(module)} ${stage} ${ordinal} ${calls++} ${channel}`
      const [cells, value] = [access.toCells(vec3(position).toVar()), convert(type, given).toVar()]
      if (traced) {
        traced.record(record, channel)
        return void vec4(cells, typed<'float'>(convert('float', value))).toVar()
      }
      // Adding nothing leaves the place as it is.
      If(padded([value], sizeOf(type)).abs().dot(vec4(1)).notEqual(0), () => {
        scope.registers.float(record).addAssign(typed<'float'>(value))
        scope.registers.vec3(placeOfRecord(record)).assign(cells)
      })
    },
  }
}

/** The records are among what the stage reads and writes. */
export function withRecords(usage: StageUsage): StageUsage {
  const names = [...(usage.field?.records.keys() ?? [])].flatMap((record) => [record, placeOfRecord(record)])
  return { ...usage, reads: new Set([...usage.reads, ...names]), writes: new Set([...usage.writes, ...names]) }
}

export function planField(modules: readonly TracedModule[], isInstanced: boolean): FieldCoupling | undefined {
  const [all, attributes] = [noUsage(), [] as [string, AttributeType][]]
  let found: EnclosingField | undefined
  for (const module of modules) {
    for (const { sampled, records } of allUsages(module.usage).flatMap(({ field }) => field ?? [])) {
      try {
        if (isInstanced) throw new Error('particles that use a field cannot be instanced.')
        const field = (found = fieldOf(module))
        for (const channel of sampled) if (field.channelOf(channel)) all.sampled.add(channel)
        for (const [record, channel] of records) {
          all.records.set(record, channel)
          attributes.push([record, field.channelOf(channel).type], [placeOfRecord(record), 'vec3'])
        }
      } catch (error) {
        throw withContext(module.instance.label, error)
      }
    }
  }
  return found && { key: found.key, attributes, load: () => found.load(), link: (pool) => found.link(pool, all) }
}
