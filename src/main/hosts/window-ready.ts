/** The Electron host prints this line, and the command line that started it waits for it. */
export const WINDOW_READY = 'Belay is open in its window.'
