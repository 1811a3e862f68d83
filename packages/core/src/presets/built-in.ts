import type { ModuleDefinition } from '../module/definition.js'
import { boundary } from '../modules/boundary.js'
import { collider } from '../modules/collider/collider.js'
import { drag } from '../modules/drag.js'
import { glow } from '../modules/drawings/glow.js'
import { meshParticles } from '../modules/drawings/mesh-particles.js'
import { particleTrails } from '../modules/drawings/particle-trails.js'
import { sprites } from '../modules/drawings/sprites.js'
import { emitter } from '../modules/emitter.js'
import { brush, nozzle } from '../modules/fields/brushes.js'
import { reactionDiffusion } from '../modules/fields/reaction-diffusion.js'
import { smoke } from '../modules/fields/smoke.js'
import { fieldPlane, fieldSurface, fieldVolume } from '../modules/fields/views.js'
import { waves } from '../modules/fields/waves.js'
import { attractor } from '../modules/forces/attractor.js'
import { curlNoise } from '../modules/forces/curl-noise.js'
import { gravity } from '../modules/forces/gravity.js'
import { pointer } from '../modules/forces/pointer.js'
import { target } from '../modules/forces/target.js'
import { vectorField } from '../modules/forces/vector-field.js'
import { vortex } from '../modules/forces/vortex.js'
import { flock } from '../modules/neighbors/flock.js'
import { liquid } from '../modules/solvers/liquid.js'
import { nBody } from '../modules/solvers/n-body.js'
import { neighborCount } from '../modules/neighbors/neighbor-count.js'
import { particleCollisions } from '../modules/solvers/particle-collisions.js'
import { particleLife } from '../modules/neighbors/particle-life.js'
import { spatialSort } from '../modules/neighbors/spatial-sort.js'
import { speedLimit } from '../modules/speed-limit.js'

const ALL = [
  emitter,
  attractor,
  vortex,
  gravity,
  curlNoise,
  pointer,
  target,
  vectorField,
  drag,
  speedLimit,
  boundary,
  collider,
  spatialSort,
  neighborCount,
  flock,
  particleCollisions,
  particleLife,
  nBody,
  liquid,
  sprites,
  glow,
  meshParticles,
  particleTrails,
  reactionDiffusion,
  waves,
  smoke,
  nozzle,
  brush,
  fieldPlane,
  fieldSurface,
  fieldVolume,
]

/** Every module that comes with the package, by the name of its component. */
export const builtInModules: ReadonlyMap<string, ModuleDefinition> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ ALL.map((definition) => [definition.name, definition as object as ModuleDefinition]),
)
