// The one rule for repeats: a double click is one click, and a held key is one press. A control
// that is meant to be pressed again and again says so with `data-repeats`.

/** Presses this close in time and place belong together, where the device does not count them. */
const TOGETHER_MS = 350;
const TOGETHER_PX = 24;

const controlOf = ({ target }: Event) =>
  target instanceof Element ? target.closest('[data-repeats]') : null;

class Repeats {
  /** The press under way is the tail of a double or triple click. */
  echo = false;

  #count = 0;
  #sinceDown = Infinity;
  #down = { time: -Infinity, mouse: false };
  #up = { time: -Infinity, x: 0, y: 0 };
  #control: Element | null = null;

  /** Applies the rule to the whole page until `signal` aborts. */
  watch(signal: AbortSignal) {
    const first = { capture: true, signal };
    addEventListener('pointerdown', this.#onpointerdown, first);
    addEventListener('mousedown', this.#onmousedown, first);
    addEventListener('pointerup', this.#onpointerup, first);
    addEventListener('click', this.#onclick, first);
    addEventListener('keydown', this.#onkeydown, first);
  }

  #counted(count: number) {
    this.#count = count;
    this.echo = count === 2 || (count === 3 && this.#sinceDown < TOGETHER_MS);
  }

  #onpointerdown = ({ timeStamp: time, clientX, clientY, pointerType }: PointerEvent) => {
    const near = Math.hypot(clientX - this.#up.x, clientY - this.#up.y) < TOGETHER_PX;
    const mouse = pointerType === 'mouse';
    this.#sinceDown = time - this.#down.time;
    this.#down = { time, mouse };
    this.#counted(!mouse && near && time - this.#up.time < TOGETHER_MS ? this.#count + 1 : 1);
  };

  /** A mouse counts its own double clicks, at the speed that its owner chose. */
  #onmousedown = ({ detail }: MouseEvent) => {
    if (this.#down.mouse) this.#counted(detail);
  };

  #onpointerup = ({ timeStamp: time, clientX: x, clientY: y }: PointerEvent) => {
    this.#up = { time, x, y };
  };

  #onclick = (event: MouseEvent) => {
    // A click that ends no press comes from a key, a screen reader or a script.
    if (!event.detail || event.timeStamp - this.#up.time > TOGETHER_MS) return;
    const control = controlOf(event);
    if (this.echo && !(control && control === this.#control)) drop(event);
    else this.#control = control;
  };

  #onkeydown = (event: KeyboardEvent) => {
    if (event.repeat && activates(event)) drop(event);
  };
}

/** Space also types and scrolls, and Enter also starts a line. Those may repeat. */
function activates({ key, target }: KeyboardEvent): boolean {
  const on = (selector: string) => target instanceof Element && target.matches(selector);
  if (key === ' ') return on('button, summary, [type=checkbox], [type=radio]');
  return key === 'Escape' || (key === 'Enter' && !on('textarea'));
}

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export const repeats = new Repeats();
