import type { ReactNode } from 'react'

export default function About(): ReactNode {
  return (
    <main>
      <section>
        <h1>No canvas here</h1>
        <p>Leaving the home page has freed everything that it had on the GPU.</p>
      </section>
    </main>
  )
}
