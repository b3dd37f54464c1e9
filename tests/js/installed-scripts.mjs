// Compares the parser with Babel's on the scripts in a folder of installed packages.
// Run it on any other folders with: node tests/js/installed-scripts.mjs FOLDER...
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { differenceFromBabel } from './babel.mjs'
import { probe } from './probe.mjs'

const FILES_IN_BATCH = 100

export function findScripts(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return findScripts(path)
    return entry.isFile() && /\.([cm]?[jt]s|[jt]sx)$/.test(entry.name) ? [path] : []
  })
}

function requestFor(path) {
  const typescript = /\.([cm]?ts|tsx)$/.test(path)
  const jsx = !typescript || path.endsWith('x')
  const isDeclarationFile = /\.d\.(\w+\.)?[cm]?ts$/.test(path)
  return { path, text: readFileSync(path, 'utf8'), goal: 'file', typescript, jsx, isDeclarationFile }
}

/** Files are left to their bundler to check, so accepting more than Babel does is no fault. */
export function* differencesIn(paths) {
  for (let start = 0; start < paths.length; start += FILES_IN_BATCH) {
    const requests = paths.slice(start, start + FILES_IN_BATCH).map(requestFor)
    for (const [index, answer] of probe(requests).entries()) {
      const difference = differenceFromBabel(requests[index], answer)
      if (difference && difference.kind !== 'accepted') yield `${requests[index].path}: ${difference.detail}`
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const paths = process.argv.slice(2).flatMap(findScripts)
  let count = 0
  for (const difference of differencesIn(paths)) console.log(++count, difference)
  console.log(`${count} of ${paths.length} scripts differ`)
  process.exitCode = count ? 1 : 0
}
