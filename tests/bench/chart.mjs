// Draws the one-thread speeds on the corpus as an SVG bar chart.
import { FEATURES } from './features.mjs'
import { megabytesPerSecond, rounded } from './report.mjs'

const BARS = {
  addon: { label: 'vuec', colour: '#1f7a55' },
  wasm: { label: 'vuec, WebAssembly', colour: '#7cc4a4' },
  vize: { label: 'Vize', colour: '#d08a2e' },
  reference: { label: 'official', colour: '#8b949e' },
}
const CHARTED = ['vue2-function', 'vue2-module', 'vue3-module', 'vue3-map', 'vue3-ssr']
const [WIDTH, BAR_LEFT, LONGEST_BAR, ROW, GAP, TOP] = [760, 270, 390, 19, 14, 48]

const text = (x, y, content, attributes = '') =>
  `<text x="${x}" y="${y + 12}" ${attributes}>${content}</text>`

function bar(cell, y, scale, reference) {
  const { label, colour } = BARS[cell.contender]
  const speed = megabytesPerSecond(cell)
  const width = Math.round(speed * scale)
  const hasRatio = reference && reference !== cell
  const ratio = hasRatio ? ` (${rounded(reference.seconds / cell.seconds)}x)` : ''
  return [
    text(BAR_LEFT - 8, y, label, 'text-anchor="end"'),
    `<rect x="${BAR_LEFT}" y="${y}" width="${width}" height="${ROW - 4}" fill="${colour}"/>`,
    text(BAR_LEFT + width + 6, y, rounded(speed) + ratio),
  ]
}

export function chart(allCells) {
  const cells = allCells.filter(
    ({ input, feature, contender, seconds }) =>
      input.name === 'corpus' && CHARTED.includes(feature) && contender in BARS && seconds,
  )
  const scale = LONGEST_BAR / Math.max(...cells.map(megabytesPerSecond))
  const title = 'Real templates compiled from Node.js on one thread, in MB/s'
  const shapes = [text(16, 14, title, 'font-size="15" font-weight="bold"')]
  let y = TOP
  for (const feature of new Set(cells.map(cell => cell.feature))) {
    const find = name => cells.find(cell => cell.feature === feature && cell.contender === name)
    shapes.push(text(16, y, FEATURES[feature].title, 'font-weight="bold"'))
    for (const cell of Object.keys(BARS).map(find).filter(Boolean)) {
      shapes.push(...bar(cell, y, scale, find('reference')))
      y += ROW
    }
    y += GAP
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y}" width="${WIDTH}" role="img"
  aria-label="${title}" font-family="system-ui, sans-serif" font-size="12" fill="#1c2329">
<rect width="100%" height="100%" fill="white"/>
${shapes.join('\n')}
</svg>
`
}
