'use client'

export { Behavior } from './behavior.js'
export {
  Attractor,
  Boundary,
  Collider,
  CurlNoise,
  Drag,
  Emitter,
  Flock,
  Glow,
  Gravity,
  MeshParticles,
  NBody,
  NeighborCount,
  ParticleCollisions,
  ParticleLife,
  ParticleTrails,
  Pointer,
  SpatialSort,
  SpeedLimit,
  Sprites,
  Target,
  VectorField,
  Vortex,
} from './components.js'
export { ComputeCanvas } from './compute-canvas.js'
export { ComputeParticles } from './compute-particles.js'
export { useParticleNodes, useSimulation } from './context.js'
export { createComponent } from './create-component.js'
export { Preset } from './preset.js'
export { defineModule, param } from 'r3f-compute/core'

export type { BehaviorProps } from './behavior.js'
export type { ComputeCanvasProps } from './compute-canvas.js'
export type { ComputeParticlesProps } from './compute-particles.js'
export type { ModuleComponent, ModuleProps } from './create-component.js'
export type { PresetProps } from './preset.js'
export type {
  AttributeSummary,
  BackendChoice,
  BackendName,
  ColorValue,
  Curve,
  Gradient,
  ImageSource,
  MeshSource,
  ModuleDefinition,
  Pair,
  Particle,
  ParticleNodes,
  ParticlesHandle,
  ParticleStats,
  PresetData,
  ShapeSource,
  StageContext,
  StepInfo,
  TimedBurst,
  Where,
} from 'r3f-compute/core'
