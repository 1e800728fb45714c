import { route } from './router.svelte';

/** Runs `work` with a signal that aborts if the player goes to another screen meanwhile. */
export async function whileHere<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const [here, leaving] = [route.path, new AbortController()];
  const stop = $effect.root(() => {
    $effect(() => {
      if (route.path !== here) leaving.abort();
    });
  });
  try {
    return await work(leaving.signal);
  } finally {
    stop();
  }
}
