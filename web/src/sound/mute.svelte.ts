import { load, save } from '../state/storage';

const KEY = 'jackpeak.sound.v1';
const stored = () => load(KEY).muted === true;
let muted = $state(stored());

addEventListener('storage', ({ key }) => {
  if (key === KEY) muted = stored();
});

export const sound = {
  get muted() {
    return muted;
  },
  set muted(value: boolean) {
    muted = value;
    save(KEY, { muted });
  },
};
