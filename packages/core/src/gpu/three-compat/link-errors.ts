// The draws of a program that has not linked are skipped, and their shader error listener is told. WebGL would run the
// previous program with this one's uniforms, and a loop in that may then never end.

export function linkErrorOf(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  shaderLogs: () => unknown[],
): Error | null {
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return null
  return new Error([...shaderLogs(), gl.getProgramInfoLog(program)].join(' ').trim())
}
