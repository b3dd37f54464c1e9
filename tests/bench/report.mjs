// Lays the figures out as Markdown. A cell is { feature, input, contender, seconds, peak }, with
// `failure` in place of the last two if its process failed.
import os from 'node:os'
import { CONTENDERS } from './contenders.mjs'
import { FEATURES } from './features.mjs'
import { INPUTS } from './inputs.mjs'

const NOT_OFFERED = '–'

export const rounded = number => number.toFixed(number < 9.95 ? 1 : 0)
export const megabytesPerSecond = ({ input, seconds }) => input.bytes / 1e6 / seconds

const distinct = values => [...new Set(values)]
const find = (cells, contender) => cells.find(cell => cell.contender === contender)

function table(head, rows) {
  const rule = head.map((_, column) => (column ? '--:' : '---'))
  return [head, rule, ...rows].map(row => `| ${row.join(' | ')} |`).join('\n')
}

function featureTable(cells, format) {
  const contenders = Object.keys(CONTENDERS).filter(contender => find(cells, contender))
  const rows = distinct(cells.map(({ feature }) => feature)).map(feature => {
    const row = cells.filter(cell => cell.feature === feature)
    const texts = contenders
      .map(contender => find(row, contender))
      .map(cell => (!cell ? NOT_OFFERED : cell.failure ? 'fails' : format(cell, row)))
    return [FEATURES[feature].title, ...texts]
  })
  return table(['', ...contenders.map(contender => CONTENDERS[contender].title)], rows)
}

function speed(cell, row) {
  const figure = rounded(cell.input.name === 'tiny' ? cell.seconds * 1e6 : megabytesPerSecond(cell))
  const isAllStartUp = cell.contender === 'cli' && cell.input.name === 'tiny'
  if (cell.contender === 'reference' || isAllStartUp) return figure
  const rivals = cell.contender === 'addon' ? ['reference', 'vize'] : ['reference']
  const ratios = rivals
    .map(rival => find(row, rival)?.seconds)
    .filter(Boolean)
    .map(seconds => `${rounded(seconds / cell.seconds)}x`)
  return ratios.length ? `${figure} (${ratios.join(', ')})` : figure
}

function inputSection(name, cells) {
  const unit = name === 'tiny' ? 'microseconds for each call' : 'MB/s'
  const sizes = distinct(cells.map(({ input }) => input))
    .filter(({ count }) => count > 1)
    .map(({ kind, count, bytes }) => `${count} ${kind}, ${(bytes / 1e6).toFixed(2)} MB`)
  return [`### ${INPUTS[name]}: ${unit}`, sizes.join('; '), featureTable(cells, speed)]
}

function processSection(title, rows) {
  const texts = rows.map(({ title, seconds, peak, isApart }) => [
    title,
    rounded(seconds * 1e3),
    isApart ? NOT_OFFERED : `${rounded(rows[0].seconds / seconds)}x`,
    rounded(peak / 1e6),
  ])
  return [`### ${title}`, table(['', 'Milliseconds', 'Speed-up', 'Peak MB'], texts)]
}

export function markdown({ cells, commands, loads }) {
  const on = name => cells.filter(({ input }) => input.name === name)
  const blocks = [
    `${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node.js ${process.versions.node}.`,
    'In brackets: how many times as fast as the reference, and for the addon also as Vize. ' +
      'The batch call and the CLI use every core, and the CLI is timed as a whole process with its ' +
      'file work. Nothing official precompiles scripts: that reference is Babel parsing the script ' +
      'and Vue compiling its template, with no splicing.',
  ]
  for (const name of Object.keys(INPUTS).filter(name => on(name).length)) {
    blocks.push(...inputSection(name, on(name)))
  }
  if (on('large').length) {
    blocks.push(
      '### Peak memory of the process on the 10 MB input: bytes for each input byte',
      featureTable(on('large'), ({ peak, input }) => rounded(peak / input.bytes)),
    )
  }
  if (commands) blocks.push(...processSection('The Vue 3 corpus as files, whole process', commands))
  if (loads) blocks.push(...processSection('Loading a module', loads))
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
