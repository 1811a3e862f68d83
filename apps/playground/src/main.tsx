import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Playground } from './playground.js'

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <Playground />
  </StrictMode>,
)
