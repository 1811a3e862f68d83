import * as modules from '../modules/index.js'
import type { ModuleDefinition } from '../module/definition.js'

const ALL = [
  modules.emitter,
  modules.attractor,
  modules.vortex,
  modules.gravity,
  modules.curlNoise,
  modules.pointer,
  modules.target,
  modules.vectorField,
  modules.drag,
  modules.speedLimit,
  modules.boundary,
  modules.collider,
  modules.spatialSort,
  modules.neighborCount,
  modules.flock,
  modules.particleCollisions,
  modules.particleLife,
  modules.nBody,
  modules.liquid,
  modules.sprites,
  modules.glow,
  modules.meshParticles,
  modules.particleTrails,
  modules.reactionDiffusion,
  modules.waves,
  modules.smoke,
  modules.nozzle,
  modules.brush,
  modules.fieldPlane,
  modules.fieldSurface,
  modules.fieldVolume,
]

/** Every module that comes with the package, by the name of its component. */
export const builtInModules: ReadonlyMap<string, ModuleDefinition> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ ALL.map((definition) => [definition.name, definition as object as ModuleDefinition]),
)
