// The public surface for writing modules. The built-in ones import nothing else of the library.

// Defining
export { defineModule } from './module/define.js'
export { param } from './params/index.js'
export { MAX_REPEATS } from './module/counts.js'
export { ValidationError } from './validation/errors.js'
export { isDefaultValue, withInputs } from './params/param.js'
export { isFinite32, isList } from './validation/parse.js'
export type { ModuleDefinition, SortOrder } from './module/definition.js'
export type { Emission } from './module/emission.js'
export type { StageContext, Pair, Wall } from './module/particle-stages.js'
export type { Particle } from './module/particle.js'
export type { Attributes } from './state/attributes.js'
export type { None } from './module/stage-types.js'
export type { Transform } from './module/transform.js'
export type { CellContext, UpdateContext, ViewContext, OtherCell, Stroke } from './module/field-stages.js'

// Further kinds of parameter. They are not on `param`, so that an app only ships those that it uses.
export { ageRate, clockRate } from './params/rate.js'
export { attributeParam } from './params/filter.js'
export { burstsParam, callbackParam } from './params/events.js'
export { optionalTextureParam } from './params/texture.js'
export { pointerParam } from './params/pointer.js'
export { shapeParam, shapesParam } from './shapes/shape-param.js'
export { solidParam } from './shapes/solid-param.js'
export { vectorTextureParam } from './params/vector-texture.js'
export type { Param, ParamInfo, Schema, Shaders, Values } from './params/param.js'
export type { NumberOptions } from './params/number.js'
export type { ArrayNode } from './params/data.js'
export type { CurveValue } from './params/ramp.js'
export type { Nearest } from './shapes/solid-param.js'
export type { Vec3 } from './tsl/vectors.js'

// Shapes
export { CLOUD_POINTS } from './shapes/point-cloud.js'
export type { Cloud, ShapePoint } from './shapes/point-cloud.js'
export type { ShapeSample, ShapeSampler } from './shapes/sampler.js'

// Drawing
export { InstancedParticleMesh } from './render/instanced-particle-mesh.js'
export { ParticleMesh } from './render/particle-mesh.js'
export { ScreenProjection } from './render/screen-projection.js'
export { sceneDepthOf } from './render/scene-depth.js'
export { viewportOf, withRendererState } from './render/renderer-state.js'
export type { Appearance, DrawContext, Drawing, DrawingCompute } from './module/drawing.js'
export type { ParticleMaterial } from './render/particle-mesh.js'
export type { MeshInstance } from './render/instanced-particle-mesh.js'
export type { RenderContext } from './render/render-context.js'
export type { SceneDepth } from './render/scene-depth.js'
export type { DeviceArray, Kernel, Storage, Workgroups } from './gpu/backend.js'

export { arraysOf } from './particles/drawing-arrays.js'
export { inputUniform, shaderInput } from './tsl/inputs.js'
export type { Capacity } from './gpu/capacity.js'

// TSL
export { UNPAINTED } from './params/color.js'
export { GPU_INFINITY, MIN_SQUARE, safeNormalize, perpendicularTo } from './tsl/vectors.js'
export { For, While, typed } from './tsl/dynamic.js'
export { sharedArray } from './gpu/primitives/workgroup.js'
export { pcgHash, unitFloat, randomStream, salt } from './tsl/hash.js'
export { inBall, inCone } from './tsl/sampling.js'
export type { Random } from './tsl/sampling.js'
