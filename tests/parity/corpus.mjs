// Real components from npm packages that ship their .vue sources. They are unpacked into
// build/corpus on first use, or by running this file. Nothing in them is run.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { reference } from './packages.mjs'

export const PACKAGES = {
  2: ['element-ui@2.15.14', 'view-design@4.7.0', 'cube-ui@1.12.56', '@rancher/shell@2.0.1'],
  3: ['primevue@4.3.9', 'reka-ui@2.11.0', 'vitepress@1.6.4', '@rancher/shell@3.0.13'],
}

const corpusFolder = fileURLToPath(new URL('../../build/corpus', import.meta.url))

/** The folder that holds the package `spec`, as in 'name@1.2.3'. */
export function packageFolder(spec) {
  const folder = path.join(corpusFolder, spec.replace('/', '+'))
  if (fs.existsSync(folder)) return folder

  // The folder appears only when it is whole, since test files run side by side.
  fs.mkdirSync(corpusFolder, { recursive: true })
  const scratch = fs.mkdtempSync(`${folder}.part-`)
  try {
    execFileSync('npm', ['pack', '--ignore-scripts', '--loglevel=error', spec], { cwd: scratch })
    const [archive] = fs.readdirSync(scratch)
    execFileSync('tar', ['-xzf', archive], { cwd: scratch })
    fs.renameSync(path.join(scratch, 'package'), folder)
  } catch (error) {
    if (!fs.existsSync(folder)) throw error
  } finally {
    fs.rmSync(scratch, { recursive: true })
  }
  return folder
}

/** The .vue files for a Vue version, as { name, file, source }. */
export function components(vue, packages = PACKAGES[vue]) {
  return packages.flatMap(spec => {
    const folder = packageFolder(spec)
    return fs
      .readdirSync(folder, { recursive: true })
      .sort()
      .map(relative => ({ name: `${spec}/${relative}`, file: path.join(folder, relative) }))
      .filter(({ file }) => file.endsWith('.vue') && fs.statSync(file).isFile())
      .map(entry => ({ ...entry, source: fs.readFileSync(entry.file, 'utf8') }))
  })
}

function blocksOf(vue, source) {
  if (vue === 2) return reference('compiler-sfc2').parseComponent(source)
  return reference('@vue/compiler-sfc').parse(source, { sourceMap: false }).descriptor
}

/** The distinct HTML templates in those files, as { name, template, ts }. */
export function templates(vue, packages = PACKAGES[vue]) {
  const found = new Map()
  for (const { name, source } of components(vue, packages)) {
    const { template, script, scriptSetup } = blocksOf(vue, source)
    if (!template?.content.trim() || (template.lang && template.lang !== 'html')) continue
    const ts = [script?.lang, scriptSetup?.lang].some(lang => lang === 'ts' || lang === 'tsx')
    found.set(template.content, { name, template: template.content, ts })
  }
  return [...found.values()]
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  Object.values(PACKAGES).flat().forEach(packageFolder)
}
