import {
  attractor,
  boundary,
  brush,
  cloth,
  collider,
  curlNoise,
  deposit,
  drag,
  emitter,
  fieldPlane,
  fieldSurface,
  fieldVolume,
  flock,
  glow,
  gravity,
  linkLines,
  liquid,
  liquidSurface,
  matter,
  meshParticles,
  nBody,
  neighborCount,
  particleCollisions,
  particleLife,
  particleTrails,
  pin,
  pointer,
  reactionDiffusion,
  rope,
  smoke,
  nozzle,
  spatialSort,
  speedLimit,
  springs,
  sprites,
  target,
  vectorField,
  vortex,
  waves,
} from 'r3f-compute/core'
import { builtInComponent } from './create-component.js'

/** Gives birth to particles, steadily, in bursts, or where others die or collide. */
export const Emitter = /* @__PURE__ */ builtInComponent(emitter)
/** Pulls particles toward its position. */
export const Attractor = /* @__PURE__ */ builtInComponent(attractor)
/** Drives particles around its local Y axis. */
export const Vortex = /* @__PURE__ */ builtInComponent(vortex)
/** The same acceleration everywhere. */
export const Gravity = /* @__PURE__ */ builtInComponent(gravity)
/** Turbulence that folds particles into wisps. */
export const CurlNoise = /* @__PURE__ */ builtInComponent(curlNoise)
/** Slows particles in proportion to their speed. */
export const Drag = /* @__PURE__ */ builtInComponent(drag)
/** Keeps speeds between two limits. */
export const SpeedLimit = /* @__PURE__ */ builtInComponent(speedLimit)
/** A box that holds the particles. */
export const Boundary = /* @__PURE__ */ builtInComponent(boundary)
/** Draws each particle as a disc or a picture that faces the camera. */
export const Sprites = /* @__PURE__ */ builtInComponent(sprites)
/** Reorders the particles in memory, by cell or by an attribute. */
export const SpatialSort = /* @__PURE__ */ builtInComponent(spatialSort)
/** Writes `neighborCount`: how many other particles are near. */
export const NeighborCount = /* @__PURE__ */ builtInComponent(neighborCount)
/** Makes particles fly together, as birds do. */
export const Flock = /* @__PURE__ */ builtInComponent(flock)
/** Makes particles solid grains that pile up and come to rest. */
export const ParticleCollisions = /* @__PURE__ */ builtInComponent(particleCollisions)
/** Kinds of particle that chase and flee each other. */
export const ParticleLife = /* @__PURE__ */ builtInComponent(particleLife)
/** Gravity between all particles. */
export const NBody = /* @__PURE__ */ builtInComponent(nBody)
/** Pulls each particle to its own point of a shape, and morphs between shapes. */
export const Target = /* @__PURE__ */ builtInComponent(target)
/** An attractor under the mouse or finger. */
export const Pointer = /* @__PURE__ */ builtInComponent(pointer)
/** Pushes or carries particles by the vectors in a texture. */
export const VectorField = /* @__PURE__ */ builtInComponent(vectorField)
/** A solid that particles bounce off, slide along or die on. */
export const Collider = /* @__PURE__ */ builtInComponent(collider)
/** Draws each particle as a point of light. It is the way to draw millions. */
export const Glow = /* @__PURE__ */ builtInComponent(glow)
/** Draws each particle as a lit mesh. */
export const MeshParticles = /* @__PURE__ */ builtInComponent(meshParticles)
/** Draws a ribbon along the way that each particle has come. */
export const ParticleTrails = /* @__PURE__ */ builtInComponent(particleTrails)
/** Makes particles a liquid that pours, splashes and comes to rest. */
export const Liquid = /* @__PURE__ */ builtInComponent(liquid)
/** Draws particles as one smooth liquid, which refracts the scene and reflects its environment. */
export const LiquidSurface = /* @__PURE__ */ builtInComponent(liquidSurface)
/** Each particle adds to a channel of the field that its simulation is inside. */
export const Deposit = /* @__PURE__ */ builtInComponent(deposit)
/** Makes particles water, jelly, sand or snow. Several share one grid, and push each other. */
export const Matter = /* @__PURE__ */ builtInComponent(matter)
/** The Gray-Scott reaction, in a field. */
export const ReactionDiffusion = /* @__PURE__ */ builtInComponent(reactionDiffusion)
/** The wave equation, in a field. */
export const Waves = /* @__PURE__ */ builtInComponent(waves)
/** Incompressible flow that carries dye and heat, in a field. */
export const Smoke = /* @__PURE__ */ builtInComponent(smoke)
/** Paints a field where it stands. */
export const Nozzle = /* @__PURE__ */ builtInComponent(nozzle)
/** Paints a field under the mouse or finger. */
export const Brush = /* @__PURE__ */ builtInComponent(brush)
/** Shows a field as a flat picture. */
export const FieldPlane = /* @__PURE__ */ builtInComponent(fieldPlane)
/** Shows a field as a relief. */
export const FieldSurface = /* @__PURE__ */ builtInComponent(fieldSurface)
/** Shows a 3D field as a cloud. */
export const FieldVolume = /* @__PURE__ */ builtInComponent(fieldVolume)
/** Ties pairs of particles together. */
export const Springs = /* @__PURE__ */ builtInComponent(springs)
/** Holds particles where they started, and takes them along as it moves. */
export const Pin = /* @__PURE__ */ builtInComponent(pin)
/** Draws a line for each link. */
export const LinkLines = /* @__PURE__ */ builtInComponent(linkLines)
/** Makes the particles the vertices of a fabric, and draws it. */
export const Cloth = /* @__PURE__ */ builtInComponent(cloth)
/** Makes the particles a rope, and draws it as a tube. */
export const Rope = /* @__PURE__ */ builtInComponent(rope)
