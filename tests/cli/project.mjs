// A temporary folder to run the command in. VUEC names the program, and VUEC_RUNNER anything that
// has to come before it, such as an emulator.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const repository = fileURLToPath(new URL('../..', import.meta.url))
export const program = path.resolve(process.env.VUEC ?? path.join(repository, 'build/vuec'))
export const command = [...(process.env.VUEC_RUNNER?.split(' ') ?? []), program]

// The sanitizers' own status would pass for "errors in the input".
const SANITIZER_STATUS = 'exitcode=99'
const environment = {
  PATH: process.env.PATH,
  TERM: 'xterm',
  ASAN_OPTIONS: SANITIZER_STATUS,
  UBSAN_OPTIONS: SANITIZER_STATUS,
  TSAN_OPTIONS: SANITIZER_STATUS,
}

export const GOOD = '<p :title="title">{{ text }}</p>\n'
export const BAD = '<div>\n  <p v-else>{{ text }}</p>\n</div>\n'

export class Project {
  /** `files` maps paths to contents. The folder lasts as long as the test. */
  constructor(test, files = {}) {
    this.root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vuec-')))
    this.children = []
    test.after(() => {
      this.children.forEach(child => child.kill('SIGKILL'))
      fs.rmSync(this.root, { recursive: true, maxRetries: 3 })
    })
    for (const [name, content] of Object.entries(files)) this.write(name, content)
  }

  path(name) {
    return path.join(this.root, name)
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true })
    fs.writeFileSync(this.path(name), content)
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8')
  }

  has(name) {
    return fs.existsSync(this.path(name))
  }

  /** The paths of the files below a folder, hidden ones too. */
  list(folder = '.') {
    return fs
      .readdirSync(this.path(folder), { recursive: true })
      .filter(name => fs.lstatSync(this.path(path.join(folder, name))).isFile())
      .sort()
  }

  /** The files below a folder, with their contents. */
  contents(folder) {
    return Object.fromEntries(this.list(folder).map(name => [name, this.read(`${folder}/${name}`)]))
  }

  execute([file, ...rest], { env, ...options } = {}) {
    const result = spawnSync(file, rest, {
      cwd: this.root,
      env: { ...environment, ...env },
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      timeout: 120_000,
      ...options,
    })
    assert.ok([0, 1, 2].includes(result.status), `${result.error ?? result.signal} ${result.stderr}`)
    return result
  }

  /** The arguments are an array, or one string that is split at spaces. */
  run(args, options) {
    return this.execute([...command, ...wordsOf(args)], options)
  }

  /** Expects success, and returns the standard output. */
  compile(args, options) {
    const { status, stdout, stderr } = this.run(args, options)
    assert.equal(status, 0, stderr)
    return stdout
  }

  /** Runs with --json, and adds the exit status and the diagnostics' codes to the report. */
  report(args, options) {
    const { status, stdout, stderr } = this.run([...wordsOf(args), '--json'], options)
    assert.equal(stderr, '')
    const report = JSON.parse(stdout)
    return { ...report, status, codes: report.diagnostics.map(({ code }) => code) }
  }

  /** Runs a shell line in which "$@" is the command. */
  shell(line, options) {
    return this.execute(['sh', '-c', line, 'sh', ...command], options)
  }

  start(args) {
    const [file, ...rest] = [...command, ...wordsOf(args)]
    const child = spawn(file, rest, { cwd: this.root, env: environment })
    this.children.push(child)
    return child
  }
}

function wordsOf(args) {
  return typeof args === 'string' ? args.split(' ').filter(Boolean) : args
}
