// Starts Firefox and WebKitGTK on a software GPU, in a display of their own. Debian's packages are installed if need be.
import { spawn } from 'node:child_process'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findCommand, installWithApt } from '../../scripts/browser.js'

const PACKAGES =
  'firefox-esr webkit2gtk-driver xvfb xauth mesa-vulkan-drivers libvulkan1 libgl1-mesa-dri libegl1 libgl1 libgles2 libpci3 fonts-dejavu-core'.split(
    ' ',
  )

const miniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((arch) => ['4.1', '4.0'].map((version) => `/usr/lib/${arch}/webkit2gtk-${version}/MiniBrowser`))
    .find((path) => existsSync(path))
const firefox = () => findCommand('firefox-esr', 'firefox')

export function installBrowsers() {
  const isWhole = () => firefox() && miniBrowser() && findCommand('xvfb-run')
  if (!isWhole()) installWithApt(PACKAGES)
  if (!isWhole()) throw new Error(`These tests need Linux, with Debian's ${PACKAGES.join(' ')}.`)
}

/** Each gives a command line. `proxy` is a port that hangs up, so that the browser makes no outside request. */
export const COMMANDS = {
  Firefox(url, proxy, home) {
    const preferences = {
      'dom.webgpu.enabled': true,
      'gfx.webgpu.ignore-blocklist': true,
      'webgl.force-enabled': true,
      'network.proxy.type': 1,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'browser.aboutwelcome.enabled': false,
      'browser.preonboarding.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      ...Object.fromEntries(
        ['http', 'ssl'].flatMap((kind) => [
          [`network.proxy.${kind}`, '127.0.0.1'],
          [`network.proxy.${kind}_port`, proxy],
        ]),
      ),
    }
    const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`)
    writeFileSync(join(home, 'user.js'), lines.join('\n'))
    return [firefox(), '--no-remote', '--profile', home, url]
  },
  WebKit: (url, proxy) => [miniBrowser(), `--proxy=http://127.0.0.1:${proxy}`, '--ignore-host=127.0.0.1', url],
}

/** Returns the process, which leads a group of its own. */
export function launch(command, home) {
  const env = { ...process.env, HOME: home, LIBGL_ALWAYS_SOFTWARE: '1' }
  return spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', ...command], { env, detached: true, stdio: 'ignore' })
}
