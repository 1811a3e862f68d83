// The chunk that a particle simulation loads when it starts.
import { createModule } from '../module/object.js'
import { sprites } from '../modules/drawings/sprites.js'
import { ParticleCompiler } from '../particles/compile.js'

export const createParticleCompiler = (): ParticleCompiler => new ParticleCompiler(createModule(sprites))

export { dataAccessChunk } from '../particles/chunks.js'
