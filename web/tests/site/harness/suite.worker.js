// Given null, it lists the suite's cases. Given one, it runs it, and gives its failure or null.
import start, { cases, run } from '#wasm/suite.js';
import module from '#wasm/suite_bg.wasm?url';
import { Store } from '../../../src/site/store';

// A panic writes its message here, and then traps.
console.error = (panic) => postMessage(panic);
onunhandledrejection = ({ reason }) => postMessage(String(reason));

onmessage = async ({ data: name }) => {
  await start({ module_or_path: module });
  if (name === null) return postMessage(cases().split(' '));
  await run(name, new Store(name, () => {}));
  postMessage(null);
};
