import { renderToString } from 'react-dom/server'
import { Attractor, ComputeCanvas, ComputeParticles } from 'r3f-compute'
import { expect, test } from 'vitest'

test('renders on a server, to an empty canvas', () => {
  const html = renderToString(
    <ComputeCanvas fallback={<p>No GPU</p>}>
      <ComputeParticles>
        <Attractor />
      </ComputeParticles>
    </ComputeCanvas>,
  )
  expect(html).toMatch(/<canvas[^>]*><\/canvas>/)
})
