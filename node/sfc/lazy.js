// Values that are made only when they are needed.
'use strict'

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

module.exports = { NOTE, lazy, once }
