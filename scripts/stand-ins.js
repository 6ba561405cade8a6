// The hooks of a bundler plugin that give a library other code in place of some of its modules.

/**
 * @param {RegExp} library matches the paths of the library's files
 * @param {Record<string, string>} codes by how the import ends
 * @param {(name: string) => string} idOf the id of the module that stands in
 * @returns {Pick<import('vite').Plugin, 'enforce' | 'resolveId' | 'load'>}
 */
export function standIns(library, codes, idOf) {
  const names = Object.keys(codes);
  const byId = new Map(names.map((name) => [idOf(name), codes[name]]));
  return {
    enforce: 'pre',
    resolveId(source, importer = '') {
      if (!library.test(importer.replaceAll('\\', '/'))) return;
      const name = names.find((end) => `/${source}`.endsWith(`/${end}`));
      if (name) return idOf(name);
    },
    load: (id) => byId.get(id),
  };
}
