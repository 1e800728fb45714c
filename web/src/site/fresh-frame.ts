// When Safari's storage process ends, a page and every worker that it starts are cut off from
// IndexedDB until it is reloaded. A new frame is not, so the game can go on with no reload.

/** Something that can start a worker, and be removed with all that it started. */
interface Parent {
  Worker: typeof Worker;
  remove(): void;
}

export const thisPage = (): Parent => ({ Worker, remove() {} });

export function freshFrame(): Promise<Parent> {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  return new Promise((resolve) => {
    frame.onload = () => {
      const { Worker } = frame.contentWindow as typeof window;
      resolve({ Worker, remove: () => frame.remove() });
    };
    document.body.append(frame);
  });
}
