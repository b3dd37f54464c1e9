// Compiles the source on the left whenever it or an option changes.
import { javascript } from '@codemirror/lang-javascript'
import { vue } from '@codemirror/lang-vue'
import { lintGutter, setDiagnostics } from '@codemirror/lint'
import { Compartment, EditorState } from '@codemirror/state'
import { EditorView, basicSetup } from 'codemirror'
import { compile } from '../core/native.js'
import { samples } from './samples.mjs'

/** @typedef {import('../core/response.js').Diagnostic} Diagnostic */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id))
const form = /** @type {HTMLFormElement} */ (byId('options'))
const language = new Compartment()

/** Each kind of input keeps its own text. */
const drafts = { ...samples }
let input = 'template'

const source = new EditorView({
  parent: byId('source'),
  doc: drafts[input],
  extensions: [
    basicSetup,
    language.of(vue()),
    lintGutter(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
    // The editor takes no changes while it is telling its listeners about one.
    EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(refresh)),
  ],
})

const output = new EditorView({
  parent: byId('output'),
  extensions: [
    basicSetup,
    javascript(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Output' }),
    EditorState.readOnly.of(true),
  ],
})

/**
 * @param {EditorView} editor
 * @param {string} text
 */
function setText(editor, text) {
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } })
}

/** Shows the controls that the target has, and reads them. */
function readOptions() {
  const target = new FormData(form).get('target')
  for (const label of form.querySelectorAll('label')) {
    label.hidden = (label.dataset.target ?? target) !== target
    for (const box of label.querySelectorAll('input')) box.disabled = label.hidden
  }
  return Object.fromEntries(new FormData(form))
}

/** @param {Diagnostic} problem */
function problemItem({ severity, code, message, hint, start, end }) {
  const button = document.createElement('button')
  button.className = severity
  button.textContent = `${start.line}:${start.column}  ${message} [${code}]\n${hint}`
  button.onclick = () => {
    source.dispatch({ selection: { anchor: start.offset, head: end.offset }, scrollIntoView: true })
    source.focus()
  }
  const item = document.createElement('li')
  item.append(button)
  return item
}

/** @param {Diagnostic[]} problems */
function showProblems(problems) {
  const marks = problems.map(({ severity, message, hint, start, end }) => ({
    from: start.offset,
    to: end.offset,
    severity,
    message: `${message}; ${hint}`,
  }))
  source.dispatch(setDiagnostics(source.state, marks))
  byId('problems').replaceChildren(...problems.map(problemItem))
}

function refresh() {
  drafts[input] = source.state.doc.toString()
  const { code, staticRenderFns, errors, warnings } = compile(drafts[input], readOptions())

  showProblems([...errors, ...warnings].sort((a, b) => a.start.offset - b.start.offset))
  byId('output').classList.toggle('stale', errors.length > 0)
  if (errors.length) {
    byId('status').textContent = `${errors.length} ${errors.length === 1 ? 'error' : 'errors'}`
    return
  }
  const functions = staticRenderFns.map((body, index) => `// staticRenderFns[${index}]\n${body}`)
  setText(output, [code, ...functions].join('\n\n'))
  byId('status').textContent = `${output.state.doc.length} characters`
}

form.addEventListener('change', () => {
  const chosen = String(readOptions().input)
  if (chosen !== input) {
    input = chosen
    source.dispatch({ effects: language.reconfigure(input === 'script' ? javascript() : vue()) })
    setText(source, drafts[input])
  }
  refresh()
})

refresh()
