import type { Nodes } from 'mdast';
import type { Construct, Effects, Extension } from 'micromark-util-types';
import type {} from 'remark-parse';
import type { Processor } from 'unified';

/** In made-up units, set so that a long and heavily formatted report stays within it. */
const budget = 12_000_000;
const costs = {
  letter: 8,
  again: 30,
  mark: 150,
  line: 600,
  cell: 1_500,
  node: 300,
  codeBlock: 20_000,
  repeatedLetter: 4,
};

const codesOf = (characters: string) => Array.from(characters, (one) => one.charCodeAt(0));
const lineEndings = [-5, -4, -3];
const inlineMarks = new Set([...codesOf('!&*+-.:<@[\\]_`~'), ...lineEndings]);
const blockMarks = codesOf('>*+-0123456789[');
const [tableBar] = codesOf('|');
const addressStarts = codesOf('hHwW');

/**
 * A remark plugin that throws on text that would freeze a page or a server. The parser's time
 * grows with the square of a paragraph's marks, of a document's lines and of their nesting, and it
 * may read the same characters again and again. So it is charged as it reads, against a budget that
 * is the same on every machine. What a code block holds costs little.
 */
export function limitEffort(this: Processor) {
  let spent = 0;
  const metered = new WeakSet<Effects>();

  function charge(cost: number) {
    spent += cost;
    if (spent > budget) throw new RangeError('This Markdown is too intricate to parse');
  }

  /** A construct that never matches, but has its tokenizer pay for each character from then on. */
  function meter(price: (code: number, events: number, offset: number) => number): Construct {
    return {
      tokenize(effects, _ok, carryOn) {
        if (metered.has(effects)) return carryOn;
        metered.add(effects);
        const { consume } = effects;
        effects.consume = (code) => {
          charge(price(code ?? 0, this.events.length, this.now().offset));
          consume(code);
        };
        return carryOn;
      },
    };
  }

  const inline = meter((code, events) =>
    inlineMarks.has(code) ? costs.mark + events : costs.letter,
  );
  let furthest = -1;
  const lines = meter((code, events, offset) => {
    // Each marker of `- - - a` has the rest of its line read again, in case it is a rule.
    if (offset < furthest) charge(costs.again);
    furthest = Math.max(furthest, offset);
    if (lineEndings.includes(code)) return costs.line + events / 2;
    return code === tableBar ? costs.cell : 0;
  });
  const nesting: Construct = {
    tokenize(_effects, _ok, carryOn) {
      charge(costs.mark + this.now().column ** 2);
      return carryOn;
    },
  };

  const extension: Extension = {
    text: {
      ...on([...inlineMarks], inline),
      ...on(addressStarts, {
        ...inline,
        previous: (code) => !/[a-z]/i.test(String.fromCharCode(code ?? 0)),
      }),
    },
    document: { ...on(blockMarks, [lines, nesting]), null: lines },
  };
  (this.data().micromarkExtensions ??= []).push(extension);

  let references = 0;
  let longestDefinition = 0;

  function chargeForDrawing(node: Nodes) {
    charge(node.type === 'code' ? costs.codeBlock : costs.node);
    // Short rows are padded to the width of the first.
    if (node.type === 'table')
      charge(costs.node * node.children.length * (node.children[0]?.children.length ?? 0));
    if (node.type === 'linkReference' || node.type === 'imageReference') references++;
    if (node.type === 'definition')
      longestDefinition = Math.max(longestDefinition, node.url.length + (node.title?.length ?? 0));
    if ('children' in node) for (const child of node.children) chargeForDrawing(child);
  }

  return (tree: Nodes) => {
    chargeForDrawing(tree);
    // Each reference is drawn with its own copy of an address and a title.
    charge(costs.repeatedLetter * references * longestDefinition);
  };
}

function on(codes: number[], constructs: Construct | Construct[]) {
  return Object.fromEntries(codes.map((code) => [code, constructs]));
}
