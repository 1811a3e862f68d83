/** An `onError` that keeps the messages. */
export function errorLog() {
  const messages = []
  return { messages, onError: ({ message }) => void messages.push(message) }
}

export const thrower = () => {
  throw new Error('oops')
}
