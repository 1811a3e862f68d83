import { Canvas } from '@react-three/fiber'
import { createRoot } from 'react-dom/client'
import { ComputeCanvas } from 'r3f-compute'
import { Effect } from './effect.jsx'

window.simulations = []
const effect = <Effect onReady={(handle) => window.simulations.push(handle)} />

createRoot(document.querySelector('#root')).render(
  <>
    <ComputeCanvas frameloop="demand">{effect}</ComputeCanvas>
    <ComputeCanvas frameloop="demand" backend="webgl">
      {effect}
    </ComputeCanvas>
    <Canvas frameloop="demand">{effect}</Canvas>
  </>,
)
