// What a finished build is told, from the records of its modules.
'use strict'

/**
 * What the plugin did to one module. It is plain data, which the bundler caches with the module.
 * @typedef {object} ModuleRecord
 * @property {string} file
 * @property {'vue2' | 'vue3'} target
 * @property {'absent' | 'removed' | 'kept'} [compiler] Only for a file of Vue itself.
 * @property {boolean} [isDependency]
 * @property {number} [compiled]
 * @property {{ message: string, isCertain: boolean }[]} [left] Certain unless the object might not
 *   be a component.
 * @property {string} [lateOption] Where it sets a compiler option for the whole application.
 *
 * @typedef {{ summary?: string, warnings: string[], error?: string }} Verdict
 */

const ADVICE =
  'Make them constant, mark what is no Vue component with /* vuec-ignore */, or keep the ' +
  "compiler: set the plugin's `runtimeCompiler: true` and alias `vue` to its full build."

/** @param {number} count */
const templates = count => `${count} template${count === 1 ? '' : 's'}`

/** @param {ModuleRecord[]} records */
function findTargetMismatch(records) {
  const bundled = new Set(records.filter(each => each.compiler).map(each => each.target))
  const stray = records.find(each => each.compiled && bundled.size && !bundled.has(each.target))
  if (!stray) return undefined
  const [actual] = bundled
  return (
    `${stray.file} was compiled for ${stray.target}, but the bundle holds ${actual}. ` +
    `Set the plugin's \`target: '${actual}'\`.`
  )
}

/** @param {ModuleRecord[]} records */
function findLateOption(records) {
  return records.find(
    record => record.lateOption && records.some(other => other !== record && other.compiled),
  )?.lateOption
}

/**
 * @param {ModuleRecord[]} moduleRecords
 * @param {{ strict?: boolean }} options
 * @returns {Verdict}
 */
function judge(moduleRecords, { strict }) {
  // The blocks of a .vue file are modules of their own, and share its record.
  const byFile = new Map(moduleRecords.map(record => [record.file, record]))
  const records = [...byFile.values()].sort((a, b) => a.file.localeCompare(b.file))
  const compilers = new Set(records.map(record => record.compiler))
  const isKept = compilers.has('kept')
  const isRemoved = !isKept && compilers.has('removed')
  const isAbsent = !isKept && compilers.has('absent')

  /** @type {string[]} */
  const warnings = []
  /** @type {string[]} */
  const blocking = []
  let compiled = 0
  for (const record of records) {
    compiled += record.compiled ?? 0
    for (const { message, isCertain } of record.left ?? []) {
      // An application that never had the compiler does not use its dependencies' templates.
      const blocks = strict || isRemoved || (isAbsent && isCertain && !record.isDependency)
      if (blocks) blocking.push(message)
      else warnings.push(message)
    }
  }

  const left = warnings.length + blocking.length
  let error = findTargetMismatch(records) ?? findLateOption(records)
  if (!error && blocking.length) {
    const ending = strict ? '`strict` forbids that.' : `The bundle has no compiler. ${ADVICE}`
    const heading = `${templates(blocking.length)} could not be precompiled:`
    error = [heading, ...blocking, ending].join('\n')
  }
  if (error || !(compiled || left || isRemoved)) return { warnings, error }
  let summary = `precompiled ${templates(compiled)}, left ${left}`
  if (isKept) summary += '; the runtime compiler stays'
  else if (isAbsent || isRemoved) summary += '; Vue is runtime-only'
  return { warnings, summary }
}

module.exports = { judge }
