// The files that a post's code blocks hold.

import { isPython } from '../../python/files.ts';
import { languageOfFile } from '../file-kinds.ts';
import { BlockMistake, languageOfBlock, nameOfBlock, pathOfBlock } from './blocks.ts';
import { textOfData, type Block } from './blocks.ts';
import { castOf, type Files } from './roles.ts';

/** Highlighters do not agree on whether a block ends in a line break. */
function tidy(block: Block): Block {
  const text = block.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  return { ...block, text: text.replace(/(?<!\n)\n*$/, '\n') };
}

function needsName(block: Block, index: number): BlockMistake {
  const language = languageOfBlock(block);
  const example = language
    ? `${language.comment} helper.${language.extensions[0]}`
    : '// data.json';
  return new BlockMistake({
    en: `Code block ${index + 1} needs a name. Start it with a comment such as “${example}”.`,
    zh: `第 ${index + 1} 个代码块需要一个文件名。请在第一行写上注释，例如“${example}”。`,
  });
}

function checkLanguage(files: Files): void {
  const [first, ...others] = [...files.keys()].filter((path) => languageOfFile(path));
  const foreign = others.find((path) => isPython(path) !== isPython(first));
  if (!foreign) return;
  throw new BlockMistake({
    en: `${first} and ${foreign} are in different languages. Write all of a figure's code in one.`,
    zh: `${first} 和 ${foreign} 用的不是同一种语言。同一张图里的代码请用同一种语言来写。`,
  });
}

/** A program keeps its first line, so its numbers hold. Throws a `BlockMistake`. */
export function filesOf(written: Block[]): Files {
  const blocks = written.map(tidy);
  const unnamed = blocks.filter((block) => !nameOfBlock(block));
  const entry = unnamed.findLast((block) => languageOfBlock(block));
  const files: Files = new Map();
  for (const [index, block] of blocks.entries()) {
    if (block !== entry && unnamed.includes(block)) throw needsName(block, index);
    const path = pathOfBlock(block);
    if (files.has(path)) {
      throw new BlockMistake({
        en: `Two code blocks are named ${path}.`,
        zh: `有两个代码块都叫 ${path}。`,
      });
    }
    files.set(path, languageOfFile(path) ? block.text : textOfData(block.text));
  }
  if (entry && castOf(files).main !== pathOfBlock(entry)) {
    throw needsName(entry, blocks.indexOf(entry));
  }
  checkLanguage(files);
  return files;
}
