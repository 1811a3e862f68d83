import { boolean, choice } from './choice.js'
import { color } from './color.js'
import { array } from './data.js'
import { number } from './number.js'
import { structural } from './param.js'
import { curve, gradient } from './ramp.js'
import { texture } from './texture.js'
import { vec2, vec3, vec4 } from './vector.js'

/** The kinds of parameter in a module's schema. Each takes its default first. */
export const param = { number, boolean, choice, vec2, vec3, vec4, color, curve, gradient, array, texture, structural }
