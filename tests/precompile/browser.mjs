// Chromium, and a server on the loopback address that gives it one application at a time.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import { chromium } from 'playwright-core'

export const STRICT_POLICY = "script-src 'self'"

export async function openBrowser() {
  const executablePath = process.env.CHROMIUM ?? String(execFileSync('which', ['chromium'])).trim()
  const browser = await chromium.launch({ executablePath })
  const page = await browser.newPage()
  page.setDefaultTimeout(10_000)

  let site
  const server = http.createServer((request, response) => {
    const name = request.url.slice(1)
    const body = site.read(name)
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': name.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8',
      ...(site.policy && { 'content-security-policy': site.policy }),
    })
    response.end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  page.on('pageerror', error => site.errors.push(error.message))
  page.on('console', message => message.type() === 'error' && site.errors.push(message.text()))

  return {
    page,
    /** `read` gives a file's text by its name. Returns the list that the page's errors go to. */
    async visit(read, { policy, name = 'index.html' } = {}) {
      site = { read, policy, errors: [] }
      await page.goto(`http://127.0.0.1:${server.address().port}/${name}`)
      return site.errors
    },
    /** The markup of the body without its scripts. */
    markup: () =>
      page.evaluate(() => {
        const body = document.body.cloneNode(true)
        for (const script of body.querySelectorAll('script')) script.remove()
        return body.innerHTML.trim()
      }),
    async close() {
      await browser.close()
      server.close()
    },
  }
}
