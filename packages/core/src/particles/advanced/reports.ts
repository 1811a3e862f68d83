import type { Backend } from '../../gpu/backend.js'
import type { Reporting } from '../plan.js'
import type { TracedModule } from '../trace.js'

/** The modules that have a listener of this name. */
const listenersOf = (modules: readonly TracedModule[], name: 'onHit' | 'onImpulse'): TracedModule[] =>
  modules.filter(({ instance, variants }) => instance.schema[name]?.kind === 'callback' && variants[name] === true)

export async function planReports(modules: readonly TracedModule[], backend: Backend): Promise<Reporting | undefined> {
  const [hits, impulses] = [listenersOf(modules, 'onHit'), listenersOf(modules, 'onImpulse')]
  if (hits.length + impulses.length === 0) return undefined
  return import('../contacts/plan.js').then(({ planContacts }) => planContacts(modules, { hits, impulses }, backend))
}
