'use client'

export { Behavior } from './behavior.js'
export {
  Attractor,
  Boundary,
  CurlNoise,
  Drag,
  Emitter,
  Flock,
  Gravity,
  NBody,
  NeighborCount,
  ParticleCollisions,
  ParticleLife,
  SpatialSort,
  SpeedLimit,
  Sprites,
  Vortex,
} from './components.js'
export { ComputeCanvas } from './compute-canvas.js'
export { ComputeParticles } from './compute-particles.js'
export { useSimulation } from './context.js'
export { createComponent } from './create-component.js'
export { defineModule, param } from 'r3f-compute/core'

export type { BehaviorProps } from './behavior.js'
export type { ComputeCanvasProps } from './compute-canvas.js'
export type { ComputeParticlesProps } from './compute-particles.js'
export type { ModuleComponent, ModuleProps } from './create-component.js'
export type {
  AttributeSummary,
  BackendChoice,
  BackendName,
  ColorValue,
  Curve,
  Gradient,
  ModuleDefinition,
  Pair,
  Particle,
  ParticlesHandle,
  ParticleStats,
  StageContext,
  StepInfo,
  Where,
} from 'r3f-compute/core'
