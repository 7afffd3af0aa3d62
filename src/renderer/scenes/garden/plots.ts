export type WeedKind = 'thistle' | 'bramble' | 'dandelion'

interface WeedPlot {
  kind: WeedKind
  x: number
  y: number
  size: number
  turn: number
  mirrored?: boolean
}

/** Where each step's weed comes up. They take turns left and right, and the last ones tower over the rest. */
export const PLOTS: readonly WeedPlot[] = [
  { kind: 'thistle', x: 334, y: 284, size: 0.95, turn: 3 },
  { kind: 'bramble', x: 140, y: 284, size: 0.95, turn: -4 },
  { kind: 'dandelion', x: 378, y: 288, size: 0.95, turn: 7 },
  { kind: 'thistle', x: 100, y: 282, size: 1, turn: -9, mirrored: true },
  { kind: 'bramble', x: 300, y: 296, size: 0.88, turn: 4, mirrored: true },
  { kind: 'dandelion', x: 184, y: 296, size: 0.9, turn: -4 },
  { kind: 'bramble', x: 408, y: 272, size: 1.3, turn: 8, mirrored: true },
  { kind: 'dandelion', x: 68, y: 268, size: 1.25, turn: -8 },
  { kind: 'thistle', x: 356, y: 268, size: 1.55, turn: 3, mirrored: true },
  { kind: 'bramble', x: 112, y: 266, size: 1.7, turn: -3 },
  { kind: 'dandelion', x: 304, y: 268, size: 1.6, turn: 4, mirrored: true },
  { kind: 'thistle', x: 176, y: 268, size: 1.45, turn: -4 },
]
