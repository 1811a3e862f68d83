// Runs in Firefox or WebKit, and posts each result to the server that it came from.
import '../harness/setup.js'
import { provided, runTest, tests } from '../harness/standalone-vitest.js'

const post = (message) => fetch('/result', { method: 'POST', body: JSON.stringify(message) })

const query = new URLSearchParams(location.search)
Object.assign(provided, { hosts: query.getAll('host'), isOtherBrowser: true })
await import('../profiles/families.test.jsx')
await import('./variants.jsx')
for (const each of tests.filter(({ name }) => name.match(query.get('only')))) {
  await post({ started: each.name })
  await post({ name: each.name, ...(await runTest(each)) })
}
await post({ isDone: true })
