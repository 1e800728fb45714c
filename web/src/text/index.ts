export { cardName, paragraph, t, type Args } from './catalogue';
export * from './causes';
export * from './format';
export * from './language';
export * from './languages';
export * from './names';
export * from './reason';
export { default as Rich } from './Rich.svelte';
