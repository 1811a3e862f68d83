// A fabric in a table. Each particle has a header of two texels:
//   (its first entry, its links plus LINKS_PER_BEND times its bends, its pin or −1, the length of its tether)
//   (its place at rest)
// Its links come first among its entries: (the other particle, the length, the share, the angle around its normal).
// The share of a diagonal is negative. Then come its bends, for a row of three that it is in:
//   (the nearer other, the farther, how far along the row the middle lies, how far off the line it lies).
// For the middle particle the others are the ends, and the third number is negative.

export const HEADER = 2
export const LINKS_PER_BEND = 2 ** 14
