import { dirname, join, relative, resolve, sep } from 'node:path';

const SRC = join(import.meta.dirname, '../src');
const folderOf = (path) => relative(SRC, path).split(sep)[0];

/** An ESLint rule: a folder imports only from itself and from those after it in the given list. */
export const folderOrder = {
  meta: { schema: [{ type: 'array', items: { type: 'string' } }] },
  create({ filename, options: [order], report }) {
    const from = folderOf(filename);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const to = folderOf(resolve(dirname(filename), source.value));
      if (!order.includes(from))
        report({ node: source, message: `Give ${from} its place in eslint.config.js.` });
      else if (order.indexOf(to) < order.indexOf(from))
        report({ node: source, message: `${from} may not import ${to}: ${order.join(' → ')}.` });
    }
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
    };
  },
};
