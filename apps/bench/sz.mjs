import { build } from 'rolldown'
import { gzipSync } from 'node:zlib'
import { sourceAlias } from '../../scripts/source-alias.js'
const r = await build({
  input: '/tmp/sz/entry.js',
  resolve: { alias: sourceAlias },
  external: [/^react/, /^@react-three/, /^three($|\/(webgpu|tsl))/, ...(process.env.ADD ? [] : [/^three\//])],
  write: false,
  output: { minify: true },
  checks: { moduleLevelDirective: false },
})
const ch = Object.fromEntries(r.output.map((c) => [c.fileName, c]))
const st = new Set(['entry.js'])
for (const f of st) for (const i of ch[f].imports) if (ch[i]) st.add(i)
let mods = []
for (const c of r.output) {
  console.log(st.has(c.fileName) ? '*' : ' ', c.fileName, c.code.length, gzipSync(c.code, { level: 9 }).length)
  if (st.has(c.fileName))
    mods.push(...Object.entries(c.modules).map(([k, m]) => [k.replace(/.*(src|node_modules)\//, ''), m.renderedLength]))
}
console.log('all', gzipSync([...st].map((f) => ch[f].code).join(''), { level: 9 }).length)
console.log(
  mods
    .filter((m) => m[1])
    .sort((a, b) => b[1] - a[1])
    .map((m) => m.join(':'))
    .join('  '),
)
