import type { ReactNode } from 'react'
import { Backdrop } from './backdrop'

export default function Home(): ReactNode {
  return (
    <main>
      <Backdrop />
      <section>
        <h1>Ideas in motion</h1>
        <p>Move your pointer, then scroll.</p>
      </section>
      <section className="aside">
        <h2>Ready for launch</h2>
        <p>The same particles, on a glTF.</p>
      </section>
    </main>
  )
}
