// Ways to wait that can be called off.

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** `promise`, unless `signal` aborts first. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/**
 * Runs `work` with a signal that aborts when any of `signals` does, or after `ms`.
 * `AbortSignal.any` would do this, but Safari has had it only since 17.4.
 */
export async function until<T>(
  { signals = [], ms }: { signals?: (AbortSignal | undefined)[]; ms?: number },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  for (const signal of signals) signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = () => stop.abort(signals.find((signal) => signal?.aborted)?.reason);
  const timeout = ms === undefined ? undefined : setTimeout(abort, ms);
  for (const signal of signals) signal?.addEventListener('abort', abort);
  try {
    return await work(stop.signal);
  } finally {
    clearTimeout(timeout);
    for (const signal of signals) signal?.removeEventListener('abort', abort);
  }
}
