import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api, javascript } = require('@mdn/browser-compat-data');
const OLDEST = require('../package.json').browserslist.map((browser) => browser.split(' '));

/** Globals that are the one instance of an interface. */
const INSTANCES = {
  crypto: 'Crypto',
  document: 'Document',
  history: 'History',
  location: 'Location',
  navigator: 'Navigator',
  performance: 'Performance',
  window: 'Window',
};

const ofGlobal = (name) => api[name] ?? api.Window[name] ?? javascript.builtins[name];
const ofMember = (name, member) =>
  api[INSTANCES[name]]?.[member] ??
  api[name]?.[`${member}_static`] ??
  javascript.builtins[name]?.[member];

function has(feature, [browser, version]) {
  const records = [feature.__compat.support[browser.replace('ios_saf', 'safari_ios')]].flat();
  return records.some(
    ({ version_added: added, flags, prefix, alternative_name: renamed }) =>
      !flags &&
      !prefix &&
      !renamed &&
      parseFloat(String(added).replace('≤', '')) <= Number(version),
  );
}

/**
 * An ESLint rule: no global, or member of one, that a browser in package.json's `browserslist`
 * lacks, by MDN's data. A member followed by `?.` is taken to be optional.
 */
export const oldestBrowsers = {
  create({ sourceCode, report }) {
    function check(node, feature) {
      const lacking = feature?.__compat ? OLDEST.filter((oldest) => !has(feature, oldest)) : [];
      if (!lacking.length) return;
      const names = lacking.map((browser) => browser.join(' ')).join(', ');
      report({ node, message: `${sourceCode.getText(node)} is missing in ${names}.` });
    }
    return {
      'Program:exit'() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        const given = variables.filter(({ defs }) => !defs.length);
        for (const use of [...through, ...given.flatMap(({ references }) => references)]) {
          // A type is gone before any browser sees it.
          if (use.isValueReference === false) continue;
          const { name, parent } = use.identifier;
          check(use.identifier, ofGlobal(name));
          if (parent.object === use.identifier && !parent.computed && !parent.parent.optional)
            check(parent, ofMember(name, parent.property.name));
        }
      },
    };
  },
};
