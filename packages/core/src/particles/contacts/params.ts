// What a module needs to tell the app of its contacts.
import type { Vector3 } from 'three/webgpu'
import type { StageContext } from '../../module/particle-stages.js'
import { number } from '../../params/number.js'
import { bindVariant, type Param, type ParamInfo } from '../../params/param.js'
import { nullOr } from '../../validation/parse.js'
import type { InstanceObject } from '../instance-object.js'
import type { ParticlePool } from '../pool.js'
import { inScope } from '../stage-helpers.js'
import type { ContactReport } from './reporter.js'

/** One particle's hit, in the simulation's space. */
export interface Hit {
  readonly id: number
  readonly position: Vector3
  readonly normal: Vector3
  /** Into the surface. */
  readonly speed: number
  /** The one that `id` counts in, if there are instances. */
  readonly instance?: InstanceObject
}

/** In world space. `angular` is about the module's own position. */
export interface Impulse {
  readonly linear: Vector3
  readonly angular: Vector3
}

export type HitListener = (hits: Hit[], dropped: number) => void
export type ImpulseListener = (impulse: Impulse) => void

export const MAX_HITS = 2 ** 16

/** Shaders only know whether there is one. */
function listenerParam<Listener>(info: ParamInfo): Param<Listener | null, Listener | null, boolean> {
  return {
    ...info,
    kind: 'callback',
    perInstance: false,
    default: null,
    parse: nullOr<Listener>((input) => typeof input === 'function', 'a function'),
    bind: () => bindVariant(Boolean, (_scope, variant) => variant === true),
  }
}

/** Spread them into the `params` of a placed module that calls `reportContact`. */
export const contactParams = {
  onHit: /* @__PURE__ */ listenerParam<HitListener>({
    description: 'Called with (hits, dropped), a frame or two late. A resting contact is no hit.',
  }),
  maxHits: /* @__PURE__ */ number(1024, {
    integer: true,
    atLeast: 0,
    atMost: MAX_HITS,
    min: 0,
    max: 4096,
    random: false,
    perInstance: false,
    description: 'The most that onHit gets of one frame. The others are counted in dropped.',
  }),
  onImpulse: /* @__PURE__ */ listenerParam<ImpulseListener>({
    description: 'Called with the { linear, angular } momentum that particles have given it, in world space.',
  }),
}

export interface ReportingContext extends Pick<StageContext, 'timeStep' | 'walls'> {
  readonly params: { readonly onHit: boolean; readonly onImpulse: boolean }
}

/** For the `constrain` stage of a module with `contactParams`. It adds no code while nobody listens. */
export function reportContact(context: ReportingContext, contact: ContactReport): void {
  if (!context.params.onHit && !context.params.onImpulse) return
  inScope(context, (scope, module) => (scope.pool as ParticlePool | undefined)?.reports?.note(scope, module, contact))
}
