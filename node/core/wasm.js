// Serves requests with the WebAssembly build. The playground uses this too, so it needs no Node.
'use strict'

/**
 * What node/wasm/exports.c exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} open
 * @property {(session: number, unitCount: number) => number} reserve
 * @property {(session: number, settingsCount: number, sourceCount: number) => number} serve
 * @property {(session: number, isOverflow: boolean) => number} recover
 * @property {(session: number) => void} listOptions
 *
 * The host's way of moving strings in and out of memory.
 * @typedef {object} Strings
 * @property {(text: string, address: number) => void} write As UTF-16.
 * @property {(start: number, end: number, isWide: boolean) => string} read UTF-16, or else ASCII.
 * @typedef {(memory: ArrayBuffer) => Strings} StringsIn
 */

/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped. */
const KEPT_MEMORY_SIZE = 64 << 20

/** The C library links a few system calls for `snprintf`, which never makes them. */
const UNUSED_SYSTEM_CALLS = new Proxy({}, { get: () => () => -1 })

/** @param {string} message */
const failure = message => Object.assign(new Error(message), { code: 'ERR_VUEC' })

class Instance {
  shown = ''
  /** @type {import('./backend.js').Ask | undefined} */
  ask = undefined
  /** Stays true if the callback throws. */
  isAsking = false

  /**
   * @param {WebAssembly.Module} module
   * @param {StringsIn} stringsIn
   */
  constructor(module, stringsIn) {
    const host = { ask: this.answer.bind(this), show: this.show.bind(this) }
    const imports = { host, wasi_snapshot_preview1: UNUSED_SYSTEM_CALLS }
    this.exports = /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports)
    this.exports._initialize()
    this.session = this.exports.open()
    this.stringsIn = stringsIn
    this.memory = this.exports.memory.buffer
    this.strings = stringsIn(this.memory)
  }

  /** Growing the memory detaches its buffer. */
  currentStrings() {
    if (this.memory.byteLength === 0) {
      this.memory = this.exports.memory.buffer
      this.strings = this.stringsIn(this.memory)
    }
    return this.strings
  }

  /**
   * @param {number} address
   * @param {number} length
   * @param {number} isWide
   */
  show(address, length, isWide) {
    const start = address >>> 0
    this.shown = this.currentStrings().read(start, start + (length << isWide), isWide !== 0)
  }

  /** @param {number} question */
  answer(question) {
    this.isAsking = true
    const answer = this.ask?.(question, this.shown)
    this.isAsking = false
    return answer
  }

  takeShown() {
    const { shown } = this
    this.shown = ''
    return shown
  }

  /**
   * @param {string} settings
   * @param {string} source
   */
  serve(settings, source) {
    const { exports, session } = this
    const address = exports.reserve(session, settings.length + source.length) >>> 0
    if (!address) throw failure('there is not enough memory to compile this')
    const strings = this.currentStrings()
    strings.write(settings, address)
    strings.write(source, address + 2 * settings.length)
    if (!exports.serve(session, settings.length, source.length)) throw failure(this.takeShown())
    return this.takeShown()
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {StringsIn} stringsIn
 * @returns {Omit<import('./backend.js').Backend, 'serveBatch'>}
 */
function createServer(module, stringsIn) {
  // A callback may compile too, and then gets an instance of its own.
  /** @type {Instance[]} */
  const idle = []

  return {
    serve(settings, source, ask) {
      const instance = idle.pop() ?? new Instance(module, stringsIn)
      instance.ask = ask
      try {
        const response = instance.serve(settings, source)
        instance.ask = undefined
        if (instance.memory.byteLength <= KEPT_MEMORY_SIZE) idle.push(instance)
        return response
      } catch (error) {
        // The instance's stack is left half unwound, so it is not used again.
        const { exports, session, isAsking } = instance
        if (isAsking || !exports.recover(session, error instanceof RangeError)) throw error
        return instance.takeShown()
      }
    },

    listOptions() {
      const instance = idle.pop() ?? new Instance(module, stringsIn)
      instance.exports.listOptions(instance.session)
      idle.push(instance)
      return instance.takeShown()
    },
  }
}

module.exports = { createServer }
