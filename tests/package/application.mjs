// An application outside the checkout that installs vuec as a user would.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { after } from 'node:test'

export const root = path.resolve(import.meta.dirname, '../..')

// Neither this run's choice of build nor its Make flags belong to the user's shell.
const shellVariables = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(VUEC_|MAKE|MFLAGS|NODE_(ENV|TEST)|BUILD$)/.test(name)),
)

export class Application {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vuec app '))
  env = { ...shellVariables }

  constructor() {
    after(() => fs.rmSync(this.folder, { recursive: true }))
    this.write('package.json', '{ "private": true }')
  }

  path(name) {
    return path.join(this.folder, name)
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true })
    fs.writeFileSync(this.path(name), text)
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8')
  }

  run(command, words, options) {
    const settings = { cwd: this.folder, env: this.env, encoding: 'utf8', stdio: 'pipe' }
    return execFileSync(command, words, { ...settings, ...options }).trim()
  }

  install(source) {
    this.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source])
  }

  /** Leaves only these programs on the PATH. */
  limitPrograms(names) {
    fs.mkdirSync(this.path('programs'))
    for (const name of names) {
      fs.symlinkSync(this.run('which', [name]), this.path(`programs/${name}`))
    }
    this.env.PATH = this.path('programs')
  }

  /** Compiles a template through the library and a folder through the command line. */
  checkMainJob(backend) {
    const script = 'require("vuec").backend + " " + require("vuec/vue2").compile("<p/>").render'
    assert.equal(this.run('node', ['--print', script]), `${backend} with(this){return _c('p')}`)

    fs.rmSync(this.path('out'), { recursive: true, force: true })
    this.write('src/größe/Card.html', '<p>{{ name }}</p>')
    this.run('npx', ['--no', '--', 'vuec', '--target', 'vue2', '-o', 'out', 'src'])
    assert.match(this.read('out/größe/Card.render.js'), /_vm\._s\(_vm\.name\)/)
  }
}
