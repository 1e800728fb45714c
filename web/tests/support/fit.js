// Whether what is on the screen fits it, and can be read and pressed.

const drawn = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** Changes settings as another tab would. */
export async function adjust(page, changes) {
  await page.evaluate((changes) => {
    const key = 'jackpeak.settings.v1';
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...changes });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, changes);
  await drawn(page);
}

export async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await drawn(page);
}

/** Runs in the page. What scrolls, leaves the window, or lies over something that it should not. */
export function tableFaults() {
  const found = [];
  const html = document.documentElement;
  if (html.scrollWidth > innerWidth || html.scrollHeight > innerHeight)
    found.push('the page scrolls');
  const parts =
    '[data-pile]:not(.buried), main :is(a, button:not([data-spot]), [role=group], [role=timer]), [role=alert]:not(dialog *)';
  const boxes = [...document.querySelectorAll(parts)].map((element) => ({
    element,
    name: element.dataset.pile ?? element.ariaLabel ?? element.textContent,
    box: element.getBoundingClientRect(),
  }));
  for (const { element, name, box: a } of boxes) {
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
      found.push(`${name} is cut off`);
    for (const { element: second, name: other, box: b } of boxes) {
      if (element.contains(second) || second.contains(element)) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (name < other && across > 1 && down > 1) found.push(`${name} overlaps ${other}`);
    }
  }
  return [...new Set(found)];
}

/** Runs in the page. Text that is under `least` px, cut off, split inside a word, or under other text. */
export function textFaults(least) {
  const found = [];
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  for (const part of [document.documentElement, ...root.querySelectorAll('dialog .body')])
    if (part.scrollWidth > part.clientWidth) found.push('it scrolls sideways');

  const boxesOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };
  const style = (element) => getComputedStyle(element);
  const upwards = (element) => (element ? [element, ...upwards(element.parentElement)] : []);
  const WORD = /[\p{sc=Latn}\p{sc=Cyrl}\d][\p{sc=Latn}\p{sc=Cyrl}\d.,:?%£\u00a0\u202f]+/gu;
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const [text, parent] = [node.data.trim().slice(0, 30), node.parentElement];
    const shown = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const boxes = boxesOf(node);
    if (!text || !shown || !boxes.length || parent.closest('.sr-only, [data-face]')) continue;

    const size = parseFloat(style(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    if (size < least - 0.05) found.push(`“${text}” is ${size.toFixed(1)} px`);

    const holders = upwards(parent).filter(
      (it) =>
        it.matches('html, button, .button, nav a, label, td, th, section, .plate') ||
        /hidden|clip/.test(style(it).overflowX),
    );
    for (const holder of holders) {
      const { left, right, top, bottom } = holder.getBoundingClientRect();
      const spills = (box) =>
        box.left < left - 1 ||
        box.right > right + 1 ||
        (holder.matches('button, .button') && (box.top < top - 3 || box.bottom > bottom + 3));
      if (boxes.some(spills)) found.push(`“${text}” is cut off`);
    }

    // Lettering along a curve has no lines.
    if (parent.closest('textPath')) continue;
    // Japanese may break anywhere, and so may a hash.
    const words = parent.closest('[data-code]') ? [] : node.data.matchAll(WORD);
    for (const { 0: word, index } of words) {
      const [first, ...rest] = boxesOf(node, index, index + word.length);
      if (rest.some(({ top }) => top > first.top + first.height / 2))
        found.push(`“${word}” is split`);
    }

    // What floats or scrolls is meant to pass over other things.
    const layer = upwards(parent).find(
      (it) =>
        it.matches('[data-notice]') ||
        /fixed|sticky/.test(style(it).position) ||
        style(it).overflowY === 'auto',
    );
    // A line's box is taller than its letters.
    const middle = ({ left, right, top, height }) => {
      return { left, right, top: top + height * 0.3, bottom: top + height * 0.7 };
    };
    lines.push(...boxes.map((it) => ({ text, layer, ...middle(it) })));
  }
  lines.forEach((a, at) => {
    for (const b of lines.slice(0, at)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.layer === b.layer && across > 1 && down > 0)
        found.push(`“${a.text}” overlaps “${b.text}”`);
    }
  });
  return [...new Set(found)];
}

/** Runs in the page. Controls under 44 px, other than cards and the links inside a sentence. */
export function smallTargets() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const CARDS = '[data-spot], [data-cards]';
  const controls = root.querySelectorAll('a, button, input, select, summary, [role=slider]');
  return [...controls].flatMap((control) => {
    const inSentence = control.matches('p a') && getComputedStyle(control).display === 'inline';
    if (inSentence || !control.checkVisibility() || control.closest(`${CARDS}, .sr-only`))
      return [];
    const box = (control.closest('label') ?? control).getBoundingClientRect();
    const reach = getComputedStyle(control, '::after');
    const [width, height] = ['width', 'height'].map((side) =>
      Math.round(Math.max(box[side], parseFloat(reach[side]) || 0)),
    );
    const name = control.ariaLabel ?? (control.closest('label') ?? control).textContent.trim();
    return Math.min(width, height) < 44 ? [`“${name}” is ${width}×${height}`] : [];
  });
}

/** Runs in the page. Controls that lie over one another. Cards are fanned on purpose. */
export function overlappingTargets() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  // What floats or scrolls is meant to pass over other things.
  const layerOf = (element) => {
    const { position, overflowY } = getComputedStyle(element);
    const apart = element === root || /fixed|sticky/.test(position) || overflowY === 'auto';
    return apart ? element : layerOf(element.parentElement);
  };
  const controls = root.querySelectorAll('a, button, input, select, textarea, summary');
  const targets = [...controls]
    .filter((it) => it.checkVisibility() && !it.closest('[data-spot], [data-cards], .sr-only'))
    .flatMap((control) => {
      const target = control.closest('label') ?? control;
      const name = control.ariaLabel ?? target.textContent.trim();
      // A link in a sentence has a box for each of its lines.
      return [...target.getClientRects()].map((box) => ({ target, name, box }));
    });
  return targets.flatMap(({ target, name, box: a }, at) =>
    targets.slice(0, at).flatMap(({ target: second, name: other, box: b }) => {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const clash = across > 1 && down > 1 && target !== second;
      return clash && layerOf(target) === layerOf(second) ? [`“${name}” lies over “${other}”`] : [];
    }),
  );
}
