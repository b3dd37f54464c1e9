// Takes the place of node/core/backend.js in the page, where the module is a part of the bundle.
'use strict'

const { createServer } = require('../core/wasm.js')

/** @type {import('../core/wasm.js').StringsIn} */
function stringsIn(memory) {
  const units = new Uint16Array(memory)
  const [narrow, wide] = ['latin1', 'utf-16le'].map(name => new TextDecoder(name))
  return {
    write(text, address) {
      for (let index = 0; index < text.length; index++) {
        units[address / 2 + index] = text.charCodeAt(index)
      }
    },
    read: (start, end, isWide) => (isWide ? wide : narrow).decode(memory.slice(start, end)),
  }
}

// @ts-expect-error The bundler turns the file into a Uint8Array.
const bytes = require('vuec.wasm')

exports.backend = createServer(new WebAssembly.Module(bytes), stringsIn)
