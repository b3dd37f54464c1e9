// Precompiles every script under some folders, and lists what was changed, left or rejected.
// Usage: node tests/precompile/survey.mjs [--target vue2|vue3] [--parse-all] FOLDER...
//
// With --parse-all, each script gets a comment that makes vuec parse it. The speed that is printed
// is that of the scripts which mention `template`, through Node, in processor time, best of three.
import fs from 'node:fs'
import { parseArgs } from 'node:util'
import babel from '@babel/parser'
import { precompile } from '../../node/index.js'
import { findScripts } from '../js/installed-scripts.mjs'

const { values, positionals } = parseArgs({
  options: { target: { type: 'string', default: 'vue3' }, 'parse-all': { type: 'boolean' } },
  allowPositionals: true,
})

function babelParses(source, file) {
  const types = /\.[cm]?tsx?$/.test(file) && ['typescript', { dts: /\.d\.[cm]?ts$/.test(file) }]
  const plugins = [types, !/\.[cm]?ts$/.test(file) && 'jsx', 'decorators-legacy'].filter(Boolean)
  try {
    babel.parse(source, { sourceType: 'unambiguous', allowReturnOutsideFunction: true, plugins })
    return true
  } catch {
    return false
  }
}

function fastestOfThree(work) {
  const times = [0, 1, 2].map(() => {
    const start = process.cpuUsage()
    work()
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  })
  return Math.min(...times)
}

const total = { scripts: 0, changed: 0, compiled: 0, left: 0, rejected: 0, bytes: 0, time: 0 }
for (const folder of positionals) {
  for (const filename of findScripts(folder)) {
    const source = fs.readFileSync(filename, 'utf8') + (values['parse-all'] ? '\n// template' : '')
    const run = () => precompile(source, { filename, target: values.target })
    const result = run()
    total.scripts++
    total.compiled += result.templatesCompiled
    total.left += result.templatesLeft
    if (result.code !== source) {
      total.changed++
      console.log(`${filename}: changed, ${result.templatesCompiled} compiled`)
    }
    for (const { code, start, message, severity } of [...result.errors, ...result.warnings]) {
      if (severity === 'error' && !babelParses(source, filename)) continue
      if (severity === 'error') total.rejected++
      console.log(`${filename}:${start.line}:${start.column}: ${message} [${code}]`)
    }
    if (source.includes('template') && !result.errors.length) {
      total.bytes += Buffer.byteLength(source)
      total.time += fastestOfThree(run)
    }
  }
}

const { bytes, time, ...counts } = total
console.log(counts)
console.log(`${(bytes / 1e6).toFixed(1)} MB parsed at ${(bytes / 1e3 / time).toFixed(0)} MB/s`)
process.exitCode = total.rejected ? 1 : 0
