// The kinds of parameter in a module's schema. Each takes its default first.
export { boolean, choice } from './choice.js'
export { color } from './color.js'
export { array } from './data.js'
export { number } from './number.js'
export { structural } from './param.js'
export { curve, gradient } from './ramp.js'
export { texture } from './texture.js'
export { vec2, vec3, vec4 } from './vector.js'
