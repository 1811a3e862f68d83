import {
  attractor,
  boundary,
  brush,
  collider,
  curlNoise,
  drag,
  emitter,
  fieldPlane,
  fieldSurface,
  fieldVolume,
  flock,
  glow,
  gravity,
  liquid,
  meshParticles,
  nBody,
  neighborCount,
  particleCollisions,
  particleLife,
  particleTrails,
  pointer,
  reactionDiffusion,
  smoke,
  nozzle,
  spatialSort,
  speedLimit,
  sprites,
  target,
  vectorField,
  vortex,
  waves,
} from 'r3f-compute/core'
import { createComponent } from './create-component.js'

/** Gives birth to particles, steadily, in bursts, or where others die or collide. */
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
/** Draws each particle as a disc or a picture that faces the camera. */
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
/** Pulls each particle to its own point of a shape, and morphs between shapes. */
export const Target = /* @__PURE__ */ createComponent(target)
/** An attractor under the mouse or finger. */
export const Pointer = /* @__PURE__ */ createComponent(pointer)
/** Pushes or carries particles by the vectors in a texture. */
export const VectorField = /* @__PURE__ */ createComponent(vectorField)
/** A solid that particles bounce off, slide along or die on. */
export const Collider = /* @__PURE__ */ createComponent(collider)
/** Draws each particle as a point of light. It is the way to draw millions. */
export const Glow = /* @__PURE__ */ createComponent(glow)
/** Draws each particle as a lit mesh. */
export const MeshParticles = /* @__PURE__ */ createComponent(meshParticles)
/** Draws a ribbon along the way that each particle has come. */
export const ParticleTrails = /* @__PURE__ */ createComponent(particleTrails)
/** Makes particles a liquid that pours, splashes and comes to rest. */
export const Liquid = /* @__PURE__ */ createComponent(liquid)
/** The Gray-Scott reaction, in a field. */
export const ReactionDiffusion = /* @__PURE__ */ createComponent(reactionDiffusion)
/** The wave equation, in a field. */
export const Waves = /* @__PURE__ */ createComponent(waves)
/** Incompressible flow that carries dye and heat, in a field. */
export const Smoke = /* @__PURE__ */ createComponent(smoke)
/** Paints a field where it stands. */
export const Nozzle = /* @__PURE__ */ createComponent(nozzle)
/** Paints a field under the mouse or finger. */
export const Brush = /* @__PURE__ */ createComponent(brush)
/** Shows a field as a flat picture. */
export const FieldPlane = /* @__PURE__ */ createComponent(fieldPlane)
/** Shows a field as a relief. */
export const FieldSurface = /* @__PURE__ */ createComponent(fieldSurface)
/** Shows a 3D field as a cloud. */
export const FieldVolume = /* @__PURE__ */ createComponent(fieldVolume)
