import type { Args } from '@storybook/react-vite'
import { ValidationError } from 'r3f-compute/core'
import { createStore, type StoreApi } from 'zustand'
import type { Specs } from '../controls.js'
import { assetNamed, nameOfAsset } from './assets.js'
import { decodeValue, encodeValue } from './internals.js'

interface State {
  /** As they were given, bad ones too, in the JSON of a preset's props. */
  readonly args: Args
  /** The last good one of each. */
  readonly goodArgs: Args
  /** The same, as components take them. */
  readonly props: Args
  readonly problems: readonly string[]
}

/** The values of a story's controls. */
export class StoryValues {
  readonly store: StoreApi<State>
  readonly specs: Specs
  readonly initialArgs: Args

  constructor(specs: Specs, initialArgs: Args) {
    this.specs = specs
    this.initialArgs = initialArgs
    this.store = createStore<State>(() => ({ args: {}, goodArgs: {}, props: {}, problems: [] }))
    this.setArgs(initialArgs)
  }

  /** As its parameter holds it. */
  get(key: string): unknown {
    const [{ props }, spec] = [this.store.getState(), this.specs[key]!]
    return key in props ? spec.parse!(props[key]) : spec.default
  }

  set(key: string, value: unknown): void {
    this.setArgs({ ...this.store.getState().args, [key]: encodeValue(value, this.specs[key]!.kind, nameOfAsset) })
  }

  setArgs(args: Args): void {
    const before = this.store.getState()
    const [goodArgs, props, problems]: [Args, Args, string[]] = [{}, {}, []]
    for (const [key, json] of Object.entries(args)) {
      try {
        props[key] = this.#decode(key, json)
        goodArgs[key] = json
      } catch (error) {
        problems.push(
          error instanceof ValidationError
            ? `${key} must be ${error.expected}, got ${JSON.stringify(json)}.`
            : (error as Error).message,
        )
        if (key in before.props) [props[key], goodArgs[key]] = [before.props[key], before.goodArgs[key]]
      }
    }
    this.store.setState({ args, goodArgs, props, problems })
  }

  /** The message stays until the next change of a value. */
  readonly fail = (error: unknown): void => {
    this.store.setState({ problems: [(error as Error).message] })
  }

  #decode(key: string, json: unknown): unknown {
    const spec = Object.hasOwn(this.specs, key) ? this.specs[key] : undefined
    if (!spec) throw new Error(`This story has no control called ${JSON.stringify(key)}.`)
    const value = decodeValue(json, spec.kind, [key], assetNamed)
    spec.parse!(value)
    return value
  }
}
