import { routeSchema, type Route, type RouteInput } from './route'

// They name only the surfaces and conditions that every ruleset knows.
const ROUTES: readonly RouteInput[] = [
  {
    name: 'Sea cliff',
    notes: 'Broken rock with a gull’s ledge halfway. A fall from the lower face ends in the sea.',
    parts: [
      { kind: 'water', name: 'the cove', length: 30, depth: 15, surface: 'calm', dc: 10 },
      { kind: 'climb', name: 'the lower face', length: 30, surface: 'ledges', dc: 10 },
      { kind: 'ground', name: 'the gull’s ledge', length: 10 },
      { kind: 'climb', name: 'the upper face', length: 20, surface: 'ledges', dc: 10 },
    ],
  },
  {
    name: 'The sump',
    notes: 'The only way on is down the well and under the rock. There is no air in the tunnel.',
    parts: [
      {
        kind: 'climb',
        name: 'the well rope',
        direction: 'down',
        length: 40,
        surface: 'knotted-rope',
        dc: 5,
        conditions: ['chimney'],
      },
      { kind: 'water', name: 'the flooded tunnel', length: 40, depth: 10, roofed: true, surface: 'calm', dc: 10 },
      {
        kind: 'climb',
        name: 'the wet chimney',
        length: 30,
        surface: 'ledges',
        dc: 10,
        conditions: ['chimney', 'slightly-slippery'],
      },
      {
        kind: 'gap',
        name: 'the rift',
        length: 15,
        room: 30,
        surface: 'ledges',
        dc: 10,
        below: { drop: 20, waterDepth: 10 },
      },
    ],
  },
  {
    name: 'Rooftop chase',
    notes: 'Mark the scene as threatened while the watch is close behind.',
    parts: [
      { kind: 'ground', name: 'the tannery', length: 40 },
      { kind: 'gap', name: 'the alley', length: 5, surface: 'ledges', dc: 10, below: { drop: 15 } },
      { kind: 'ground', name: 'the bakery', length: 30 },
      { kind: 'high-jump', name: 'the parapet', length: 3, surface: 'ledges', dc: 10 },
      { kind: 'ground', name: 'the guildhall', length: 35 },
      { kind: 'gap', name: 'the lane', length: 10, rise: -5, surface: 'ledges', dc: 10, below: { drop: 18 } },
      { kind: 'ground', name: 'the stables', length: 30 },
    ],
  },
  {
    name: 'River crossing',
    notes: 'Slack water by each bank, and a hard pull through the middle.',
    parts: [
      { kind: 'water', name: 'the shallows', length: 20, depth: 5, surface: 'calm', dc: 10 },
      { kind: 'water', name: 'the race', length: 30, depth: 15, surface: 'rough', dc: 15, deepDc: 10 },
      { kind: 'water', name: 'the eddy', length: 20, depth: 8, surface: 'calm', dc: 10 },
      { kind: 'climb', name: 'the bank', shape: 'slope', length: 10, dc: 5 },
    ],
  },
  {
    name: 'Sunken shrine',
    notes: 'The offering box lies on the bottom. The dive ends when you say so.',
    parts: [{ kind: 'water', name: 'the pool', length: 60, depth: 25, farSide: false, surface: 'calm', dc: 10 }],
  },
  {
    name: 'Castle wall',
    notes: 'Over the moat by night, and up the rope that a friend let down.',
    parts: [
      { kind: 'water', name: 'the moat', length: 25, depth: 12, surface: 'calm', dc: 10 },
      { kind: 'climb', name: 'the curtain wall', length: 30, surface: 'knotted-rope', dc: 5, conditions: ['chimney'] },
      { kind: 'ground', name: 'the wall walk', length: 10 },
      { kind: 'climb', name: 'the ivy', direction: 'down', length: 20, surface: 'ledges', dc: 10 },
      { kind: 'ground', name: 'the bailey', length: 20 },
    ],
  },
  {
    name: 'Jungle gorge',
    notes: 'Whoever cannot swing goes hand over hand. The river below is deep enough to break a fall.',
    parts: [
      {
        kind: 'climb',
        name: 'the root traverse',
        direction: 'across',
        length: 20,
        surface: 'ledges',
        dc: 10,
        below: { drop: 20, waterDepth: 12 },
      },
      { kind: 'ground', name: 'the stack', length: 10 },
      { kind: 'swing', name: 'the vines', length: 30, surface: 'ledges', dc: 10, below: { drop: 20, waterDepth: 12 } },
      { kind: 'ground', name: 'the far rim', length: 15 },
    ],
  },
  {
    name: 'The roc’s eyrie',
    notes: 'For flyers and seasoned climbers. A fall from here is likely to kill.',
    parts: [
      { kind: 'air', name: 'the chasm', length: 120, surface: 'level-flight', dc: 5, below: { drop: 60 } },
      { kind: 'climb', name: 'the spire', length: 60, surface: 'narrow-holds', dc: 20, conditions: ['corner'] },
      { kind: 'climb', name: 'the nest’s lip', shape: 'overhang', length: 15, surface: 'overhang-holds', dc: 20 },
    ],
  },
]

export const READY_ROUTES: readonly Route[] = ROUTES.map((route) => routeSchema.parse(route))
