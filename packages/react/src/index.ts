'use client'

export { Behavior } from './behavior.js'
export { Attractor, Boundary, CurlNoise, Drag, Emitter, Gravity, SpeedLimit, Sprites, Vortex } from './components.js'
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
  BackendChoice,
  BackendName,
  ColorValue,
  Curve,
  Gradient,
  ModuleDefinition,
  Particle,
  ParticlesHandle,
  ParticleStats,
  StageContext,
  StepInfo,
} from 'r3f-compute/core'
