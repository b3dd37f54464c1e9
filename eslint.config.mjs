import js from '@eslint/js'
import globals from 'globals'

export default [
  { ignores: ['build/', '**/node_modules/', '**/dist/', '**/fixtures/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  {
    // Tests hand functions to a browser to run.
    files: ['examples/**', 'tests/**', '**/playground/**'],
    languageOptions: { globals: globals.browser },
  },
]
