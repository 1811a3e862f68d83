import { useEffect, useMemo } from 'react'
import type { ReactNode } from 'react'
import { DataTexture, LinearMipmapLinearFilter, LinearFilter, RepeatWrapping, SRGBColorSpace } from 'three'

const TILE = { texels: 32, side: 0.2 }

function tiles(width: number, height: number): DataTexture {
  const shadeAt = (i: number): number[] =>
    i % TILE.texels < 2 || i < 2 * TILE.texels ? [96, 108, 128, 255] : [222, 226, 232, 255]
  const data = new Uint8Array(Array.from({ length: TILE.texels ** 2 }, (_, i) => shadeAt(i)).flat())
  const texture = new DataTexture(data, TILE.texels, TILE.texels)
  texture.repeat.set(width / TILE.side, height / TILE.side)
  return Object.assign(texture, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    anisotropy: 8,
    colorSpace: SRGBColorSpace,
    needsUpdate: true,
  })
}

function Tiles({ size: [width, height], color }: { size: [number, number]; color: string }): ReactNode {
  const map = useMemo(() => tiles(width, height), [width, height])
  useEffect(() => () => map.dispose(), [map])
  return (
    <mesh>
      <planeGeometry args={[width, height]} />
      <meshStandardMaterial map={map} color={color} roughness={0.7} />
    </mesh>
  )
}

/** A lit floor at y = 0 and the wall behind it, whose tiles show how a liquid bends the light. */
export function TiledRoom({
  size: [width, depth],
  color = 'white',
}: {
  size: [number, number]
  color?: string
}): ReactNode {
  return (
    <>
      <hemisphereLight args={['#dfe9ff', '#303040', 0.9]} />
      <directionalLight position={[2, 5, 3]} intensity={1.4} />
      <group rotation-x={-Math.PI / 2}>
        <Tiles size={[width, depth]} color={color} />
      </group>
      <group position={[0, 0.7, -depth / 2]}>
        <Tiles size={[width, 1.4]} color={color} />
      </group>
    </>
  )
}
