import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { courseOf } from '@core/route/course'
import { partLabel } from '@core/route/part-label'
import { START } from '@core/route/place'
import { READY_ROUTES } from '@core/route/ready-routes'
import { partSchema } from '@core/route/route'
import { captionsOf, writable } from '../../../src/renderer/drawing/captions'
import { detailsOf } from '../../../src/renderer/drawing/details'
import { frameOf, yAt } from '../../../src/renderer/drawing/frame'
import { pinsOf } from '../../../src/renderer/drawing/pins'
import { drawFixture, drawRope } from '../../../src/renderer/drawing/ropes'
import { scaleBarOf, ticksOf } from '../../../src/renderer/drawing/ruler'
import { solidsOf } from '../../../src/renderer/drawing/solids'
import { terrainOf } from '../../../src/renderer/drawing/terrain'
import { part } from '../../core/arbitrary'
import { ground, wall, water } from '../../core/game'

const SIZES = [
  { width: 40, height: 22 },
  { width: 48, height: 36 },
  { width: 75, height: 50 },
]
const measure = (text) => text.length * 0.58
const SLACK = 1e-6

function draw(inputs, size, places = [], name = 'Mira') {
  const parts = inputs.map((input) => partSchema.parse(input))
  const frame = frameOf(parts, size)
  const solids = solidsOf(frame)
  const captions = captionsOf(
    frame,
    solids,
    parts.map((one) => partLabel(one, 'feet')),
    measure,
  )
  const tokens = places.map((place, index) => ({ id: String(index), name, place: { ...START, ...place } }))
  const written = captions.map(({ box }) => box)
  const pins = pinsOf(frame, solids, tokens, written, measure)
  return { frame, solids, captions, pins, boxes: [...written, ...pins.flatMap(({ tag }) => tag ?? [])] }
}

const overlap = (a, b) =>
  a.x + SLACK < b.x + b.width &&
  b.x + SLACK < a.x + a.width &&
  a.y + SLACK < b.y + b.height &&
  b.y + SLACK < a.y + a.height

const within = (outer, { x, y, width = 0, height = 0 }) =>
  x + SLACK >= outer.x &&
  y + SLACK >= outer.y &&
  x + width <= outer.x + outer.width + SLACK &&
  y + height <= outer.y + outer.height + SLACK

function expectTidy({ frame, pins, boxes }) {
  expect(boxes.filter((box) => !within(writable(frame), box))).toEqual([])
  expect(boxes.filter((box, index) => boxes.slice(index + 1).some((other) => overlap(box, other)))).toEqual([])
  expect(pins.filter(({ dot }) => !within({ x: 0, y: 0, ...frame }, dot))).toEqual([])
  expect(pins.filter(({ dot }) => pins.some(({ tag }) => tag && within(tag, dot)))).toEqual([])
}

describe.each(SIZES)('in a box of $width by $height ems', (size) => {
  test.each(READY_ROUTES)('$name has a label for each part and a tag for someone on each', ({ parts }) => {
    const drawn = draw(
      parts,
      size,
      parts.map(({ length }, index) => ({ part: index, along: length / 2 })),
    )
    expectTidy(drawn)
    expect(drawn.boxes).toHaveLength(2 * parts.length)
  })

  test.each([
    { along: 0, status: 'ground' },
    { along: 480, status: 'climbing' },
    { along: 1000, status: 'done' },
  ])('twenty long names at $along ft of a 1,000 ft wall each get a tag', (place) => {
    const drawn = draw([wall(1000)], size, Array(20).fill(place), 'Bartholomew Featherstonehaugh the Younger')
    expectTidy(drawn)
    expect(drawn.boxes).toHaveLength(21)
  })
})

test('on any route, nothing overlaps or leaves the frame', async () => {
  const people = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.integer({ min: 0, max: 4 })), { maxLength: 20 })
  const scenes = fc.tuple(fc.array(part, { minLength: 1, maxLength: 12 }), fc.constantFrom(...SIZES), people)
  await fc.assert(
    fc.property(scenes, ([inputs, size, picks]) => {
      const course = courseOf(inputs.map((input) => partSchema.parse(input)))
      const places = picks.map(([index, way, quarters]) => {
        const legs = Object.values(course[index % course.length])
        const leg = legs[way % legs.length]
        const status = { ground: 'ground', water: 'swimming', climb: 'climbing' }[leg.part.kind] ?? 'ground'
        return { part: leg.index, way: leg.way, along: (leg.part.length * quarters) / 4, status }
      })
      const drawn = draw(inputs, size, places)
      expectTidy(drawn)
      expect(drawn.pins.filter(({ tag }) => !tag)).toEqual([])
      const { frame } = drawn
      const paths = [terrainOf(frame), detailsOf(frame), ticksOf(frame, 'metres'), scaleBarOf(frame, 'feet')]
      expect(JSON.stringify(paths)).not.toMatch(/NaN|Infinity|null/)
    }),
    { seed: 7, numRuns: 200 },
  )
})

test('the most parts at the greatest length, and the largest crowd, stay in the frame', () => {
  const parts = Array.from({ length: 100 }, (_, index) => [wall, water, ground][index % 3](1_000_000))
  expectTidy(
    draw(
      parts,
      SIZES[1],
      Array.from({ length: 200 }, (_, index) => ({ part: index % 100 })),
    ),
  )
})

test('a label that has no backing never lies across the edge of the rock', () => {
  for (const { parts } of READY_ROUTES) {
    const { captions, solids } = draw(parts, SIZES[1])
    expect(captions.filter(({ backed, box }) => !backed && solids.edges.some((edge) => overlap(box, edge)))).toEqual([])
  }
})

describe('the scale', () => {
  test('puts a climber at their height on the ruler', () => {
    const { frame, pins } = draw([wall(100)], SIZES[1], [{ along: 40, status: 'climbing' }])
    expect(pins[0].dot.y).toBeCloseTo(ticksOf(frame, 'feet').find(({ label }) => label === '40 ft').y)
  })

  test('is marked in round metres', () => {
    const labels = ticksOf(draw([wall(100)], SIZES[1]).frame, 'metres').map(({ label }) => label)
    expect(labels).toEqual(['0 m', '5 m', '10 m', '15 m', '20 m', '25 m', '30 m'])
  })

  test('is the same up and across, or says by how much it is not', () => {
    const even = draw([ground(30), wall(60)], SIZES[1]).frame
    expect(even.scale.x).toBe(even.scale.y)
    expect(scaleBarOf(even, 'feet').label).not.toContain('heights')
    const flat = draw([ground(300), wall(20)], SIZES[1]).frame
    expect(scaleBarOf(flat, 'feet').label).toContain(`heights ×${Math.round(flat.scale.y / flat.scale.x)}`)
  })
})

describe('ropes', () => {
  const lastY = (path) => Number(path.split(' ').at(-1))
  const top = { part: 1, way: 'route', along: 0 }

  test('one that is let down hangs its length, and no lower than the ground', () => {
    const { frame } = draw([wall(80), ground()], SIZES[1])
    const endOf = (length) => lastY(drawFixture(frame, { kind: 'rope', at: top, length }).line)
    expect(endOf(50)).toBeCloseTo(yAt(frame, 30), 1)
    expect(endOf(500)).toBeCloseTo(yAt(frame, 0), 1)
  })

  test('one between partners joins their dots, and is not drawn without both', () => {
    const { frame, pins } = draw(
      [wall(80)],
      SIZES[1],
      [10, 40].map((along) => ({ along, status: 'climbing' })),
    )
    expect(lastY(drawRope(frame, pins, { climber: '0', to: '1', length: 50 }))).toBeCloseTo(pins[1].dot.y)
    expect(drawRope(frame, pins, { climber: '0', to: 'gone', length: 50 })).toBeNull()
  })
})
