import {
  attractor,
  boundary,
  curlNoise,
  drag,
  emitter,
  flock,
  gravity,
  nBody,
  neighborCount,
  particleCollisions,
  particleLife,
  spatialSort,
  speedLimit,
  sprites,
  vortex,
} from 'r3f-compute/core'
import { createComponent } from './create-component.js'

/** Gives birth to particles, steadily or in bursts. */
export const Emitter = /* @__PURE__ */ createComponent(emitter)
/** Pulls particles toward its position. */
export const Attractor = /* @__PURE__ */ createComponent(attractor)
/** Drives particles around its local Y axis. */
export const Vortex = /* @__PURE__ */ createComponent(vortex)
/** The same acceleration everywhere. */
export const Gravity = /* @__PURE__ */ createComponent(gravity)
/** Turbulence that folds particles into wisps. */
export const CurlNoise = /* @__PURE__ */ createComponent(curlNoise)
/** Slows particles in proportion to their speed. */
export const Drag = /* @__PURE__ */ createComponent(drag)
/** Keeps speeds between two limits. */
export const SpeedLimit = /* @__PURE__ */ createComponent(speedLimit)
/** A box that holds the particles. */
export const Boundary = /* @__PURE__ */ createComponent(boundary)
/** Draws each particle as a disc that faces the camera. */
export const Sprites = /* @__PURE__ */ createComponent(sprites)
/** Reorders the particles in memory, by cell or by an attribute. */
export const SpatialSort = /* @__PURE__ */ createComponent(spatialSort)
/** Writes `neighborCount`: how many other particles are near. */
export const NeighborCount = /* @__PURE__ */ createComponent(neighborCount)
/** Makes particles fly together, as birds do. */
export const Flock = /* @__PURE__ */ createComponent(flock)
/** Makes particles solid grains that pile up and come to rest. */
export const ParticleCollisions = /* @__PURE__ */ createComponent(particleCollisions)
/** Kinds of particle that chase and flee each other. */
export const ParticleLife = /* @__PURE__ */ createComponent(particleLife)
/** Gravity between all pairs of particles. */
export const NBody = /* @__PURE__ */ createComponent(nBody)
