import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Playground } from './playground.js'
import { Studio } from './studio.js'

const studio = new Studio()
studio.begin().catch(studio.report)
// It listens before the panel does, which would otherwise open the same link a second time.
addEventListener('hashchange', () => void studio.followLink().catch(studio.report))
addEventListener('beforeunload', (event) => studio.shelf.hasUnstored && event.preventDefault())

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <Playground studio={studio} />
  </StrictMode>,
)
