// What `vuec --target vue3 -o OUT FOLDER` does, with the reference. Usage: reference-cli OUT FOLDER
const fs = require('node:fs')
const path = require('node:path')
const { compileTemplate } = require('@vue/compiler-sfc')

const [out, folder] = process.argv.slice(2)
fs.mkdirSync(out)
for (const filename of fs.readdirSync(folder)) {
  const { code } = compileTemplate({
    source: fs.readFileSync(path.join(folder, filename), 'utf8'),
    filename,
    id: 'data-v-1',
    isProd: true,
    compilerOptions: {
      sourceMap: false,
      expressionPlugins: filename.includes('.ts.') ? ['typescript'] : [],
    },
  })
  fs.writeFileSync(path.join(out, filename.replace(/html$/, 'render.js')), code)
}
