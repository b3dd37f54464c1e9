// Finds the application's own vue/compiler-sfc, and puts off loading it until it is needed.
'use strict'

/**
 * @typedef {object} Reference
 * @property {string | undefined} version Undefined where none is installed.
 * @property {() => any} load
 */

/** Each entry, with the package that has its version. */
const ENTRIES = [
  ['vue/compiler-sfc', 'vue/package.json'],
  ['@vue/compiler-sfc', '@vue/compiler-sfc/package.json'],
]

/**
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
function once(make) {
  /** @type {T | undefined} */
  let value
  return () => (value ??= make())
}

/**
 * @param {string} name
 * @param {string} folder
 */
function resolveFrom(name, folder) {
  try {
    return require.resolve(name, { paths: [folder] })
  } catch {
    return undefined
  }
}

/**
 * Looks from the working folder, and then from where vuec is installed.
 * @param {2 | 3} major
 * @returns {Reference}
 */
function findReference(major) {
  for (const folder of [process.cwd(), __dirname]) {
    for (const [entry, manifest] of ENTRIES) {
      const manifestPath = resolveFrom(manifest, folder)
      const version = manifestPath && require(manifestPath).version
      const path = version?.startsWith(`${major}.`) && resolveFrom(entry, folder)
      if (path) return { version, load: once(() => require(path)) }
    }
  }
  const wanted = major === 2 ? 'vue@2.7' : 'vue@3'
  const message = `vuec needs vue/compiler-sfc for this call: install ${wanted} in ${process.cwd()}`
  return {
    version: undefined,
    load() {
      throw Object.assign(new Error(message), { code: 'ERR_VUEC_NO_VUE' })
    },
  }
}

/** Reading this key of a lazy object gives its note, and leaves the object unmade. */
const NOTE = Symbol('note')
const REAL = Symbol('real')

/** @type {ProxyHandler<any>} */
const FORWARD_TO_REAL = {
  get: (target, key) => (key === NOTE ? target[NOTE] : target[REAL]()[key]),
  set: (target, key, value) => Reflect.set(target[REAL](), key, value),
  has: (target, key) => key in target[REAL](),
  deleteProperty: (target, key) => delete target[REAL]()[key],
  ownKeys: target => Reflect.ownKeys(target[REAL]()),
  getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(target[REAL](), key),
  construct: (target, values, subclass) => Reflect.construct(target[REAL](), values, subclass),
}

/**
 * An object, or a class if `target` is a function, that is made when someone first looks at it.
 * @param {() => any} make
 * @param {any} [target]
 * @returns {any}
 */
function lazy(make, target = {}) {
  target[REAL] = once(make)
  return new Proxy(target, FORWARD_TO_REAL)
}

/** @type {Set<string>} */
const told = new Set()

/**
 * Says, once for each reason, that the reference has taken over.
 * @param {string} reason
 */
function tellOfFallback(reason) {
  if (told.has(reason)) return
  told.add(reason)
  console.warn(`[vuec] ${reason}, so Vue's own compiler does that work.`)
}

/** @param {string} name */
const tellOfOption = name => tellOfFallback(`Native code cannot honour the option \`${name}\``)

/**
 * The choice between native code and the reference.
 * @param {() => Reference} find
 * @param {{ major: number, minor: number, oldestPatch: number }} versions Those that vuec serves.
 */
function createChoice(find, { major, minor, oldestPatch }) {
  const reference = once(find)
  const isVersionServed = once(() => {
    const { version } = reference()
    const series = `${major}.${minor}`
    if (!version) return true
    if (version.startsWith(`${series}.`) && parseInt(version.split('.')[2]) >= oldestPatch)
      return true
    tellOfFallback(
      `vuec serves Vue ${series} from ${series}.${oldestPatch}, and this is Vue ${version}`,
    )
    return false
  })

  /** @param {string | false | undefined} obstacle An option that vuec cannot honour. */
  function isNative(obstacle) {
    if (!isVersionServed()) return false
    if (obstacle) tellOfOption(obstacle)
    return !obstacle
  }
  return { reference, official: () => reference().load(), isNative }
}

/**
 * Makes functions that pass their calls to the reference's function of some name.
 * @param {() => Reference} reference
 * @returns {(name: string) => (...values: any[]) => any}
 */
function forwarder(reference) {
  return name =>
    function forward(...values) {
      return Reflect.apply(reference().load()[name], undefined, values)
    }
}

/** @type {WeakSet<Function>} The `parse` of each stand-in, by which hosts' compilers are known. */
const standIns = new WeakSet()

module.exports = {
  NOTE,
  createChoice,
  findReference,
  forwarder,
  lazy,
  once,
  standIns,
  tellOfFallback,
  tellOfOption,
}
