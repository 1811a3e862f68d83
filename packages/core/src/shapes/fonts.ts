/** A list of families that a canvas accepts. CSS wants quotes around a name such as Source Sans 3, and people leave them out. */
function familiesOf(font: string): string[] {
  const probe = document.body.appendChild(Object.assign(document.createElement('span'), { hidden: true }))
  const split = (list: string): string[] =>
    (list.match(/(?:"[^"]*"|'[^']*'|\(.*\)|[^,])+/g) ?? []).map((each) => each.trim()).filter(Boolean)
  probe.style.fontFamily = split(font)
    .map((name) => (CSS.supports('font-family', name) ? name : JSON.stringify(name)))
    .join()
  // This resolves var(--font), as next/font hands it out.
  const families = split(getComputedStyle(probe).fontFamily)
  probe.remove()
  return families
}

/** Loads what there is of a font for some text, and returns its CSS at a size. A face that fails is passed over, as CSS does. */
export async function loadFont(font: string, weight: number | string, size: number, text: string): Promise<string> {
  const families = familiesOf(font)
  const styleOf = (list: string): string => `${weight} ${size}px ${list}`
  const style = styleOf(families.join())
  if (!CSS.supports('font', style)) throw new Error(`CSS has no font ${JSON.stringify(style)}.`)
  await Promise.allSettled(families.map((family) => document.fonts.load(styleOf(family), text)))
  return style
}
