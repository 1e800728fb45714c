import { load, save, watch } from './storage';

const KEY = 'jackpeak.settings.v1';

/** The TriPeaks time limits that the page offers, in seconds. */
export const TIME_LIMITS = [60, 120, 180, 300];

const DEFAULTS = {
  /** A name that the style sheet does not know, gives the default look. */
  theme: 'emerald',
  back: 'peaks',
  fourColour: false,
  leftHanded: false,
  autoFlip: false,
  autoSafe: false,
  /** Single letters and digits as commands. Speech input can set them off by accident. */
  shortcuts: true,
  /** Practice only: the "still winnable" light. */
  winnableLight: false,
  /** In pence. One that the house does not offer gives the house's default. */
  bet: 0,
  seconds: 180,
};

export type Settings = typeof DEFAULTS;

function stored(): Settings {
  const found = load(KEY);
  const sound = Object.entries(DEFAULTS).map(([name, fallback]) => [
    name,
    typeof found[name] === typeof fallback ? found[name] : fallback,
  ]);
  const result = Object.fromEntries(sound) as Settings;
  if (!TIME_LIMITS.includes(result.seconds)) result.seconds = DEFAULTS.seconds;
  return result;
}

/** Assign to a field, and it is shown, remembered and passed to other tabs. */
export const settings: Settings = $state(stored());

watch(KEY, () => Object.assign(settings, stored()));

$effect.root(() => {
  // Fields written by a later version are kept.
  $effect(() => save(KEY, { ...load(KEY), ...settings }));
  $effect(() => {
    const html = document.documentElement;
    html.dataset.theme = settings.theme;
    html.dataset.back = settings.back;
    html.dataset.fourColour = String(settings.fourColour);
  });
});
