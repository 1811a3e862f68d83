'use client'

export { Behavior } from './behavior.js'
export {
  Attractor,
  Boundary,
  Brush,
  Cloth,
  Collider,
  CurlNoise,
  Deposit,
  Drag,
  Emitter,
  FieldPlane,
  FieldSurface,
  FieldVolume,
  Flock,
  Glow,
  Gravity,
  LinkLines,
  Liquid,
  LiquidSurface,
  Matter,
  MeshParticles,
  NBody,
  NeighborCount,
  ParticleCollisions,
  ParticleLife,
  ParticleTrails,
  Pin,
  Pointer,
  ReactionDiffusion,
  Rope,
  Smoke,
  Nozzle,
  SpatialSort,
  SpeedLimit,
  Springs,
  Sprites,
  Target,
  VectorField,
  Vortex,
  Waves,
} from './components.js'
export { ComputeCanvas } from './compute-canvas.js'
export { ComputeField, useField, useFieldTexture } from './compute-field.js'
export { ComputeParticles } from './compute-particles.js'
export { useParticleNodes, useSimulation } from './context.js'
export { createComponent } from './create-component.js'
export { Compute, useBuffer, useKernel } from './kernels.js'
export { ParticleInstance } from './particle-instance.js'
export { Preset } from './preset.js'
export { useImageAsset, useModelAsset } from './use-asset.js'
export { useSimulationState } from './use-simulation-state.js'
export { defineMatter, defineModule, param } from 'r3f-compute/core'

export type { BehaviorProps } from './behavior.js'
export type { ComputeCanvasProps } from './compute-canvas.js'
export type { ComputeFieldProps } from './compute-field.js'
export type { ComputeParticlesProps } from './compute-particles.js'
export type { ModuleComponent, ModuleProps } from './create-component.js'
export type { ComputeProps } from './kernels.js'
export type { ParticleInstanceProps } from './particle-instance.js'
export type { ParticleEvent } from './pointer-props.js'
export type { PresetProps } from './preset.js'
export type {
  AttributeSummary,
  BackendChoice,
  BackendName,
  ColorValue,
  ComputeArray,
  CurveValue,
  FieldHandle,
  FieldStats,
  GradientValue,
  Hit,
  ImageSource,
  Impulse,
  InstanceObject,
  InstanceOptions,
  KernelHandle,
  MaterialPoint,
  MeshSource,
  ModuleDefinition,
  Pair,
  Particle,
  ParticleNodes,
  ParticlesHandle,
  ParticleStats,
  Picked,
  PointsSource,
  PresetData,
  ShapeSource,
  SimulationState,
  StageContext,
  StepInfo,
  Throttle,
  TimedBurst,
  Where,
} from 'r3f-compute/core'
