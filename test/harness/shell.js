import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

export const root = fileURLToPath(new URL('../..', import.meta.url))

// pnpm and vitest set variables that would steer the user's npm and Vite.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|execpath|command)|pnpm_|NODE_(ENV|PATH)$|VITEST)/i.test(name),
  ),
)

export async function run(cwd, command, ...args) {
  try {
    return (
      await promisify(execFile)(command, args, { cwd, env, shell: process.platform === 'win32' && command !== 'git' })
    ).stdout
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error })
  }
}
