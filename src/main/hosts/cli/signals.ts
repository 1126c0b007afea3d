const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Calls `stop` once, though Ctrl+C arrives several times: from the terminal, and passed on by npm and by the launcher.
 * Returns the function that gives the signals back.
 */
export function onStop(stop: () => unknown): () => void {
  let stopping = false
  const listener = (): void => {
    if (!stopping) stop()
    stopping = true
  }
  for (const signal of STOPS) process.on(signal, listener)
  return () => STOPS.forEach((signal) => process.off(signal, listener))
}
