import { load, save, watch } from '../storage';

const KEY = 'jackpeak.sound.v1';
const stored = () => load(KEY).muted === true;
let muted = $state(stored());

watch(KEY, () => (muted = stored()));

export const sound = {
  get muted() {
    return muted;
  },
  set muted(value: boolean) {
    muted = value;
    save(KEY, { muted });
  },
};
