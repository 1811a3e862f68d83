// Loaded on devices whose vertex stage has few storage buffers.
export { VertexTextureCopy } from './vertex-texture-copy.js'
