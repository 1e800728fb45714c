import { load, save, watch } from '../storage';

const KEY = 'jackpeak.settings.v1';

const DEFAULTS = {
  /** A name that the style sheet does not know, gives the default look. */
  theme: 'emerald',
  back: 'peaks',
  /** The card faces: `picture` or `clear`. Any other follows `large`. */
  faces: 'auto',
  fourColour: false,
  /** "Large and clear". */
  large: false,
  leftHanded: false,
  /** A tap picks a card up, and a second tap chooses its place. */
  tapToPlace: false,
  /** In Vegas and Klondike, where the table has the height for it. */
  stockBelow: true,
  /** One of `SPEEDS`. Any other is normal. */
  speed: 'normal',
  /** In Vegas. */
  autoFlip: false,
  autoSafe: false,
  /** A result has offered `autoFlip`, which it does once. */
  autoFlipOffered: false,
  /** The same two in Klondike. */
  klondikeFlip: true,
  klondikeSafe: false,
  /** The Klondike chosen last. Until one is, `drawThree`, which earlier versions stored, decides. */
  klondike: '',
  drawThree: false,
  /** The passes through the stock chosen last. 0 is no limit. */
  klondikePasses: 0,
  /** The deal chosen last: a winnable one that is `easy`, `medium` or `hard`. Any other is random. */
  klondikeDeal: 'random',
  /** The same in TriPeaks. */
  peaksDeal: 'random',
  /** Klondike's points and clock are shown. */
  klondikeFigures: true,
  /** Before an undo that marks a real game as assisted. */
  askBeforeMarking: true,
  /** Single letters and digits as commands. Speech input can set them off by accident. */
  shortcuts: true,
  /** Practice only: the "still winnable" light. */
  winnableLight: false,
  /** The player has been told what a hint costs, and took one. */
  hintCostKnown: false,
  /** In pence. One that the house does not offer gives the house's default. */
  bet: 0,
  /** Likewise. */
  seconds: 0,
};

type Settings = typeof DEFAULTS;
/** A setting that is on or off. */
export type Flag = {
  [S in keyof Settings]: Settings[S] extends boolean ? S : never;
}[keyof Settings];

function stored(): Settings {
  const found = load(KEY);
  const sound = Object.entries(DEFAULTS).map(([name, fallback]) => [
    name,
    typeof found[name] === typeof fallback ? found[name] : fallback,
  ]);
  return Object.fromEntries(sound) as Settings;
}

/** Assign to a field, and it is shown, remembered and passed to other tabs. */
export const settings: Settings = $state(stored());

watch(KEY, () => Object.assign(settings, stored()));

$effect.root(() => {
  // Fields written by a later version are kept.
  $effect(() => void save(KEY, { ...load(KEY), ...settings }));
  $effect(() => {
    const html = document.documentElement;
    html.dataset.theme = settings.theme;
    html.dataset.back = settings.back;
    html.dataset.fourColour = String(settings.fourColour);
    html.toggleAttribute('data-large', settings.large);
  });
});
