// Parts of a bundle that are compiled only when first used. Node reads all of a file before it runs any, so the
// parts wait in the one file as comments, a line each, which it passes over quickly.

import { basename, relative, resolve } from 'node:path';
import { Script } from 'node:vm';
import type { BuildOptions, OutputFile, Plugin } from 'esbuild';

function partOf(module: string): string {
  return module.replace(/\.ts$/, '').replaceAll('/', '-');
}

/**
 * Makes a part of each of the modules, whose paths start at `root`. An import of one gets a stand-in, which loads the
 * part when an export is first read. So the source keeps its plain imports, and runs the same without the bundle.
 */
export function inParts(
  root: string,
  entry: string,
  modules: readonly string[],
): BuildOptions & { plugins: Plugin[] } {
  const setup: Plugin['setup'] = (bundler) => {
    bundler.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.slice(5), namespace: 'part' }));
    bundler.onResolve({ filter: /^\./, namespace: 'file' }, ({ path, resolveDir }) => {
      const module = relative(root, resolve(resolveDir, path)).replaceAll('\\', '/');
      return modules.includes(module) ? { path: module, namespace: 'stand-in' } : null;
    });
    // The proxy is a prototype because esbuild copies a module's own properties, and keeps its prototype.
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({
      contents: `module.exports = Object.create(new Proxy({}, {
        get: (_, name) => (name === '__esModule' ? undefined : loadPart('./${partOf(path)}.js')[name]),
      }));`,
    }));
    // Since every part imports the entry, esbuild keeps all that the entry needs in one chunk.
    bundler.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
      contents: `import './${entry}'; export * from './${path}';`,
      resolveDir: root,
    }));
  };
  return {
    entryPoints: [
      { in: resolve(root, entry), out: 'index' },
      ...modules.map((module) => ({ in: `part:${module}`, out: partOf(module) })),
    ],
    plugins: [{ name: 'parts', setup }],
    format: 'esm',
    splitting: true,
    minify: true,
    outdir: 'parts',
  };
}

/** `a as b,c`, from an import or an export, as the fields of an object. */
function fields(names: string, form: '$1:$2' | '$2:$1'): string {
  return names.replace(/([\w$]+) as ([\w$]+)/g, form);
}

/** As JSON in ASCII: one other character would double the whole file in memory. */
function onOneLine(code: string): string {
  return JSON.stringify(code).replace(
    /[\u0080-\uffff]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A minified ES module, as a function that is handed `require` and returns its exports. It throws if that fails. */
function asFunction(module: string): string {
  const body = module
    .replace(
      /\bimport\{([^}]*)\}from("[^"]+")/g,
      (_, names, from) => `var{${fields(names, '$1:$2')}}=require(${from})`,
    )
    .replace(/\bimport\*as ([\w$]+) from("[^"]+")/g, 'var $1=require($2)')
    .replace(/\bimport("\.\/[^"]+");/g, 'require($1);')
    .replace(/\bexport\{([^}]*)\}/, (_, names) => `return{${fields(names, '$2:$1')}}`);
  // V8 compiles a `function` in brackets at once, where it would read an arrow twice.
  const code = `(function(require){"use strict";var loadPart=require;${body}})`;
  new Script(code);
  return code;
}

/**
 * Joins esbuild's chunks into one ES module, with the named exports of the chunk `index.js`. Built-in modules are
 * required, because `import` would load every lazy part of them too.
 */
export function joined(chunks: readonly OutputFile[], exported: readonly string[]): string {
  const lines = chunks.map(({ path, text }) => `//./${basename(path)} ${onOneLine(asFunction(text))}`);
  return `import{createRequire}from'node:module';
const builtIn=createRequire(import.meta.url),loaded={};
function parts(){
${lines.join('\n')}
}
function load(name){
  if(name in loaded)return loaded[name];
  if(!name.startsWith('./'))return builtIn(name);
  const text=String(parts),start=text.indexOf('\\n//'+name+' ')+name.length+4;
  const code=JSON.parse(text.slice(start,text.indexOf('\\n',start)));
  return loaded[name]=builtIn('node:vm').runInThisContext(code,name)(load);
}
export const{${exported.join()}}=load('./index.js');
`;
}
