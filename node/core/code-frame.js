// The excerpt that Vue 2's tools print under an error.
'use strict'

const CONTEXT_LINES = 2

/**
 * The lines around a range of the source, numbered, with the range underlined.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 */
function generateCodeFrame(source, start = 0, end = source.length) {
  const lines = source.split('\n')
  const lineAt = (/** @type {number} */ offset) => source.slice(0, offset).split('\n').length - 1
  const first = lineAt(start)
  const last = lineAt(Math.max(start, end - 1))

  const frame = []
  let offset = 0
  for (const [index, line] of lines.entries()) {
    if (index > Math.max(first + CONTEXT_LINES, last)) break
    const text = line.replace(/\r$/, '')
    if (index >= first - CONTEXT_LINES) frame.push(`${String(index + 1).padEnd(3)}|  ${text}`)
    if (index >= first && index <= last) {
      const from = Math.max(start - offset, 0)
      const width = Math.max(Math.min(end - offset, text.length) - from, 0)
      frame.push(`   |  ${' '.repeat(from)}${'^'.repeat(width)}`)
    }
    offset += line.length + 1
  }
  return frame.join('\n')
}

module.exports = { generateCodeFrame }
