import { simulate } from './mount.jsx'

/** 200 pixels for 2 units, with the origin in the middle. */
export const flatView = { orthographic: true, camera: { zoom: 100, position: [0, 0, 5] } }

export const draw = (host, props, children, canvas) =>
  simulate(host, { visible: true, ...props }, children, { ...flatView, ...canvas })
export const spot = (picture, x, y = 0) => picture.at(Math.round(100 + x * 100), Math.round(100 - y * 100))

export const toLinear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4)
