/** The values of `data-theme` that theme.css knows. The first is the default. */
export const THEMES = ['emerald', 'midnight', 'claret', 'slate'] as const;
/** The values of `data-back` that theme.css knows. The first is the default. */
export const BACKS = ['peaks', 'deco', 'lattice', 'sunburst'] as const;
