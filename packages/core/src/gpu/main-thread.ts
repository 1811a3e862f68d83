/** A slice ends with the first piece of work that passes this. */
const SLICE_MILLISECONDS = 8

let began = -Infinity
let pause: Promise<void> | undefined

export const isSliceUsed = (): boolean => performance.now() - began > SLICE_MILLISECONDS

/** Does work on the main thread, and lets the page run first if the work before it has used up a slice. */
export async function inSlice<Result>(work: () => Result): Promise<Awaited<Result>> {
  while (isSliceUsed()) {
    await (pause ??= nextTask().then(() => {
      began = performance.now()
      pause = undefined
    }))
  }
  return await work()
}

let queue = Promise.resolve()

/** Begins work in a task that no other such work begins in. */
export function inOwnTask<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  return (queue = queue.then(nextTask)).then(work)
}

/** A timer would be clamped to 4 ms, and to a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()))
    port1.start()
    port2.postMessage(null)
  })
}
