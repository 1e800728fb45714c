import { load, save, watch } from '../storage';
import { rest } from './speaker';

const KEY = 'jackpeak.sound.v1';
const stored = () => load(KEY).muted === true;
let muted = $state(stored());

function become(value: boolean) {
  muted = value;
  if (value) rest();
}

watch(KEY, () => become(stored()));

export const sound = {
  get muted() {
    return muted;
  },
  set muted(value: boolean) {
    become(value);
    save(KEY, { muted });
  },
};
