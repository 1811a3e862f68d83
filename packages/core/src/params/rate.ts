// Numbers that multiply time. Shaders take their integral, so that an edit changes the pace and not the phase.
import { dequal } from 'dequal/lite'
import { If, uint, uniform } from 'three/tsl'
import { type Node, Vector2 } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { type Duration, EPOCH, phaseOver } from '../tsl/duration.js'
import { For } from '../tsl/for-loop.js'
import type { ShaderInput } from '../tsl/inputs.js'
import { lazyChunk } from '../validation/lazy-chunk.js'
import { type Range, spanOf } from './number.js'
import { type Binding, inputsOf, type Param, type ParamScope, type Variant, withRowInputs } from './param.js'
import { RateHistory } from './rate-history.js'

type Float = Node<'float'>

/** One particle's value in a range, which is given by its start and its span. */
function within({ x, y }: Node<'vec2'>, scope: ParamScope, isRanged: Variant): Float {
  return isRanged ? y.mul(scope.fixedRandom()).add(x) : x
}

/** Declares a wrapper's inputs, if those of the binding that it wraps are known. */
function extending<Value, Shader>(
  plain: Binding,
  own: readonly (ShaderInput | FloatTable)[],
  binding: Binding<Value, Shader>,
): Binding<Value, Shader> {
  const inputs = inputsOf(plain)
  return inputs?.inRows ? withRowInputs((variant) => [...inputs.of(variant)!, ...own], binding) : binding
}

export type ClockRate = Float & {
  /** The integral from the start of the simulation. */
  integralUntil(time: Float): Float
}

/** A rate that multiplies the simulation's time. */
export function clockRate<Input>(plain: Param<Input, number, Float>): Param<Input, number, ClockRate> {
  return {
    ...plain,
    packing: undefined,
    bind() {
      // `change` is how far the rate has come since the start. An instance needs it, because its time begins later.
      const [binding, offset, change] = [plain.bind(), uniform(new Vector2()), uniform(new Vector2())]
      const [rate, applied] = [new Vector2(), new Vector2()]
      let followed: object | undefined
      return extending<number, ClockRate>(binding, [offset, change], {
        ...binding,
        memory: [offset.value, change.value],
        set(value) {
          binding.set.call(this, value)
          rate.fromArray(spanOf(value))
        },
        retime(clock) {
          if (clock === followed) {
            offset.value.addScaledVector(applied.sub(rate), clock.time)
            change.value.sub(applied)
          } else for (const each of [offset, change]) each.value.setScalar(0)
          applied.copy(rate)
          followed = clock
        },
        read(scope, isRanged) {
          const value = binding.read(scope, isRanged)
          const integralUntil = (time: Float): Float => {
            const before =
              scope.instance?.startTime.mul(scope.input(change)).add(scope.input(offset)) ?? scope.input(offset)
            return time.mul(value).add(within(before, scope, isRanged))
          }
          return Object.assign(value, { integralUntil })
        },
      })
    },
  }
}

export type AgeRate = Float & {
  /** The integral over a particle's life, less some whole periods. */
  phaseAt(age: Duration, period: Float): Float
  /** Whether it has had another value since the start. */
  readonly hasHistory: Node<'bool'>
}

const historyChunk = /* @__PURE__ */ lazyChunk(() => import('./rate-history.js'))

/** Past this many changes, the segments that differ least are merged. */
const MAX_SEGMENTS = 256

/** The row of the segment that holds the moment `gap` before the last change, by bisection. */
function findSegment(table: Pick<FloatTable, 'load'>, rows: Node<'uint'>, gap: Float): Node<'uint'> {
  const row = uint(0).toVar()
  For(0, Math.log2(MAX_SEGMENTS), (round) => {
    const stride = uint(MAX_SEGMENTS / 2)
      .shiftRight(round)
      .toVar()
    const older = row.add(stride).toVar()
    row.addAssign(stride.mul(uint(older.lessThan(rows)).mul(uint(table.load(older.mul(uint(2))).x.lessThan(gap)))))
  })
  return row
}

/**
 * A rate that multiplies a particle's age. The past rates are kept in a table, so that particles need no memory for it.
 * A change to or from a value for which `isMode` holds forgets them.
 */
export function ageRate<Input, Value extends number | Range | null>(
  plain: Param<Input, Value, Float>,
  isMode: (value: Value) => boolean = () => false,
): Param<Input, Value, AgeRate> {
  return {
    ...plain,
    packing: undefined,
    load: (value) => (historyChunk.loaded || dequal(spanOf(value), spanOf(plain.default)) ? null : historyChunk.load()),
    bind() {
      const [binding, ownTable] = [plain.bind(), new FloatTable()]
      // The epochs and seconds since the last change.
      const [ownSince, ownRows] = [uniform(new Vector2()), uniform(0, 'uint')]
      let current = plain.default
      let span = spanOf(current)
      let history: RateHistory | undefined
      let applied = span
      let followed: object | undefined
      return extending<Value, AgeRate>(binding, [ownTable, ownSince, ownRows], {
        ...binding,
        set(value) {
          binding.set.call(this, value)
          if (isMode(current) || isMode(value)) followed = undefined
          current = value
          span = spanOf(value)
        },
        retime(clock, lag) {
          const time = clock.time - lag
          if (clock !== followed) [history, applied] = [undefined, span]
          followed = clock
          if (!history && span !== applied && historyChunk.loaded)
            history = new historyChunk.loaded.RateHistory(applied, MAX_SEGMENTS)
          // Without a past, nothing here changes from frame to frame.
          ownRows.value = history?.update(span, time, ownTable, ownSince.value) ?? 0
        },
        read(scope, isRanged) {
          const rate = binding.read(scope, isRanged)
          const [since, rows, table] = [scope.input(ownSince), scope.input(ownRows), scope.table(ownTable)]
          const hasHistory = rows.greaterThan(uint(0))
          const phaseAt = (age: Duration, period: Float): Float => {
            const phase = phaseOver(age, rate, period).toVar()
            const before = { epochs: age.epochs.sub(since.x).toVar(), seconds: age.seconds.sub(since.y).toVar() }
            const gap = before.epochs.mul(EPOCH).add(before.seconds).toVar()
            If(hasHistory.and(gap.greaterThan(0)), () => {
              const first = findSegment(table, rows, gap).mul(uint(2)).toVar()
              const pastRate = within(table.load(first).yz, scope, isRanged)
              phase.assign(
                phaseOver({ epochs: since.x, seconds: since.y }, rate, period)
                  .add(phaseOver(before, pastRate.toVar(), period))
                  .add(within(table.load(first.add(uint(1))).xy, scope, isRanged)),
              )
            })
            return phase
          }
          return Object.assign(rate, { phaseAt, hasHistory })
        },
        dispose: () => ownTable.dispose(),
      })
    },
  }
}
