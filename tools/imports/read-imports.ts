import { posix } from 'node:path';
import { parse } from 'svelte/compiler';
import ts from 'typescript';

/** Paths run from the project's root, with forward slashes. `to` may also name a package. */
export interface Import {
  readonly from: string;
  readonly to: string;
  readonly isPackage: boolean;
}

const IMPORTING_NODES = /^(Import(Declaration|Expression)|Export(Named|All)Declaration)$/;

interface SyntaxNode {
  readonly type?: string;
  readonly source?: { readonly value?: unknown } | null;
  readonly argument?: { readonly value?: unknown } | null;
}

/** The whole tree is searched, because markup can import too: `{#await import(…)}`. */
function specifiersIn(tree: unknown): string[] {
  if (typeof tree !== 'object' || tree === null) return [];
  const { type = '', source, argument } = tree as SyntaxNode;
  const named = type === 'TSImportType' ? argument : IMPORTING_NODES.test(type) ? source : null;
  const within = Object.values(tree).flatMap(specifiersIn);
  return typeof named?.value === 'string' ? [named.value, ...within] : within;
}

/** Static, dynamic and type-only imports alike, and re-exports. */
export function importsOf(from: string, text: string): Import[] {
  const specifiers = from.endsWith('.svelte')
    ? specifiersIn(parse(text, { modern: true, filename: from }))
    : ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  return [...new Set(specifiers)].map((specifier) => {
    const isPackage = !specifier.startsWith('.');
    const to = isPackage ? specifier : posix.join(posix.dirname(from), specifier.split('?')[0]);
    return { from, to, isPackage };
  });
}
