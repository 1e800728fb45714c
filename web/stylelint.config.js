// Refuses CSS that the oldest browsers lack. They are package.json's `browserslist`.

/** What a browser may ignore with no harm done. */
const OPTIONAL = [
  'at-rules.font-face.size-adjust',
  'properties.-webkit-tap-highlight-color',
  'properties.-webkit-touch-callout',
  'properties.forced-color-adjust',
  'properties.resize',
  'properties.scrollbar-color',
  'properties.text-size-adjust',
  'properties.text-wrap',
  'properties.word-break.auto-phrase',
  // Each browser knows one of these two.
  'selectors.-moz-range-thumb',
  'selectors.-webkit-slider-thumb',
];

export default {
  plugins: ['stylelint-browser-compat'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/browser-compat': [
      true,
      { allow: { features: OPTIONAL, prefix: true, partialImplementation: true } },
    ],
  },
};
