// The table in docs/diagnostics.md. To update it: vuec --list-codes | node tests/cli/codes.mjs
import fs from 'node:fs'
import { fileURLToPath } from 'node:url'

export const CODES_PAGE = new URL('../../docs/diagnostics.md', import.meta.url)

const HEADER = '| Code | Severity | Number | Message | Hint |\n|---|---|---|---|---|\n'

/** Outside code spans, Markdown would take markup and stars for its own. */
function cell(text) {
  const parts = text.replaceAll('%s', '…').split('`')
  const escaped = parts.map((part, index) => (index % 2 ? part : part.replace(/[<*_&]/g, '\\$&')))
  return escaped.join('`').replaceAll('|', '\\|')
}

export function withCurrentCodes(page, listing) {
  const rows = listing.trimEnd().split('\n').sort().map(line => {
    const [code, ...rest] = line.split('\t')
    return `| \`${code}\` | ${rest.map(cell).join(' | ')} |\n`
  })
  return page.slice(0, page.indexOf(HEADER) + HEADER.length) + rows.join('')
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const page = fs.readFileSync(CODES_PAGE, 'utf8')
  fs.writeFileSync(CODES_PAGE, withCurrentCodes(page, fs.readFileSync(0, 'utf8')))
}
