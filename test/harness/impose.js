import { imposeProfile } from './profiles.js'

const lifts = []

/** Imposes a device profile for the rest of a test. */
export const impose = (profile) => void lifts.unshift(imposeProfile(profile))

export const liftProfiles = () => lifts.splice(0).forEach((lift) => lift())
