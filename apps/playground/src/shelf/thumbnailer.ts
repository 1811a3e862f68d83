/** A picture is taken once a piece has been left alone for this long. */
const WAIT_MILLISECONDS = 1500

/** Decides when the open piece gets a new thumbnail. */
export class Thumbnailer {
  readonly #take: () => boolean
  #timer: ReturnType<typeof setInterval> | undefined

  /** `take` returns whether there was something to take a picture of. */
  constructor(take: () => boolean) {
    this.#take = take
  }

  request(): void {
    this.#stop()
    this.#timer = setInterval(() => this.#take() && this.#stop(), WAIT_MILLISECONDS)
  }

  /** Call it before the piece leaves the stage. */
  flush(): void {
    if (this.#timer !== undefined) this.#take()
    this.#stop()
  }

  #stop(): void {
    clearInterval(this.#timer)
    this.#timer = undefined
  }
}
