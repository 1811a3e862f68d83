// Finds a Chromium-based browser for the tests and the benchmark, and installs one if there is none.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge']

/** WebGPU and WebGL on the CPU. With fewer flags the canvas is blank, or three quietly falls back to WebGL. */
export const SOFTWARE_GPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
]

/** The path of the first of these commands that is installed. */
export function findCommand(...commands) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find((path) => existsSync(path))
}

function installedBrowser() {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env
  const windows = [PROGRAMFILES, programFiles32, LOCALAPPDATA].filter(Boolean)
  return [
    findCommand(...COMMANDS) ?? '',
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...[
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((program) => windows.map((folder) => join(folder, program))),
  ].find((path) => existsSync(path))
}

const succeeds = (stdio, command, ...args) => spawnSync(command, args, { stdio }).status === 0

/** Returns whether it has. */
export function installWithApt(packages) {
  // Only on Debian itself: Ubuntu's package is a snap, which does not start in a container.
  if (!succeeds('ignore', 'grep', '-q', '^ID=debian', '/etc/os-release')) return false
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n']
  const apt = (...args) =>
    succeeds('inherit', ...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args)
  return apt('update') && apt('install', '-y', '--no-install-recommends', ...packages)
}

function installWithPlaywright() {
  const require = createRequire(new URL('../test/package.json', import.meta.url))
  const path = require('playwright').chromium.executablePath()
  const cli = join(dirname(require.resolve('playwright/package.json')), 'cli.js')
  return existsSync(path) || succeeds('inherit', process.execPath, cli, 'install', 'chromium', '--no-shell')
    ? path
    : undefined
}

export function findBrowser() {
  const { CHROME_PATH } = process.env
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`)
  const path =
    CHROME_PATH ??
    installedBrowser() ??
    (installWithApt(['chromium']) ? installedBrowser() : undefined) ??
    installWithPlaywright()
  if (!path) throw new Error('Found no Chrome, Chromium or Edge, and could not install one. Set CHROME_PATH to yours.')
  return path
}

/** The variables that let Dawn in Node use the Vulkan loader and software driver that the browser has on Linux. */
export function softwareVulkan() {
  const folders = [dirname(findBrowser()), '/usr/lib/chromium', '/opt/google/chrome']
  return {
    VK_DRIVER_FILES: folders
      .map((folder) => join(folder, 'vk_swiftshader_icd.json'))
      .filter(existsSync)
      .join(':'),
    LD_LIBRARY_PATH: folders.join(':'),
  }
}
