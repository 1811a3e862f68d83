// The bytes of a WGSL shader's variables, by the sizes and alignments in the specification.
const roundUp = (bytes, alignment) => Math.ceil(bytes / alignment) * alignment
const vector = (length) => ({ size: 4 * length, alignment: length === 3 ? 16 : 4 * length })

function layoutOf(type, code) {
  const [, element, length] = /^array<(.+),(\d+)>$/.exec(type) ?? []
  if (element) {
    const { size, alignment } = layoutOf(element, code)
    return { size: length * roundUp(size, alignment), alignment }
  }
  const [, columns, rows] = /^mat(\d)x(\d)/.exec(type) ?? []
  if (columns) return { size: columns * vector(+rows).alignment, alignment: vector(+rows).alignment }
  if (/^vec\d/.test(type)) return vector(+type[3])
  if (/^([fiu]32|bool)$/.test(type)) return vector(1)
  const [, members] = new RegExp(`struct ${type}\\s*\\{(.*?)\\}`, 's').exec(code)
  const whole = [...members.matchAll(/:\s*([\w<>]+)/g)].reduce(
    (sum, [, member]) => {
      const { size, alignment } = layoutOf(member, code)
      return { size: roundUp(sum.size, alignment) + size, alignment: Math.max(sum.alignment, alignment) }
    },
    { size: 0, alignment: 1 },
  )
  return { ...whole, size: roundUp(whole.size, whole.alignment) }
}

/** Of all private variables together, and of the function that has most. */
export function variableBytes(code) {
  const sum = (text, pattern) =>
    [...text.matchAll(pattern)].reduce((bytes, [, type]) => bytes + layoutOf(type.replaceAll(/\s/g, ''), code).size, 0)
  return {
    private: sum(code, /var<private> \w+ : ([^;=]+)/g),
    function: Math.max(...code.split(/^fn /m).map((body) => sum(body, /^[ \t]+(?:for \( )?var \w+ : ([^;=]+)/gm))),
  }
}
