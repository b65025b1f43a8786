// Writes colours.json for sample.ptx, with VS Code's own tokenizer: colours.js GRAMMAR

'use strict';

const fs = require('fs');
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');

const GROUPS = {
  'source.ptx': '',
  'comment.block.ptx': 'BlockComment',
  'comment.line.double-slash.ptx': 'LineComment',
  'constant.numeric.float.ptx': 'Float',
  'constant.numeric.integer.ptx': 'Integer',
  'entity.name.function.ptx': 'Function',
  'entity.name.label.ptx': 'Label',
  'entity.other.attribute-name.ptx': 'Modifier',
  'keyword.control.conditional.ptx': 'Guard',
  'keyword.control.directive.ptx': 'Directive',
  'keyword.other.instruction.ptx': 'Instruction',
  'meta.preprocessor.ptx': 'LineMarker',
  'storage.modifier.ptx': 'StateSpace',
  'storage.type.ptx': 'Type',
  'string.quoted.double.ptx': 'String',
  'support.constant.ptx': 'Constant',
  'variable.language.ptx': 'SpecialRegister',
  'variable.other.register.ptx': 'Register',
};

async function main(path) {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
  const grammar = await new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => textmate.parseRawGrammar(fs.readFileSync(path, 'utf8'), path),
  }).loadGrammar('source.ptx');

  let state = textmate.INITIAL;
  const lines = fs.readFileSync('sample.ptx', 'utf8').trimEnd().split('\n').map((line) => {
    const {tokens, ruleStack} = grammar.tokenizeLine(line, state);
    state = ruleStack;
    const groups = Array(line.length);
    for (const {startIndex, endIndex, scopes} of tokens)
      groups.fill(GROUPS[scopes.at(-1)] ?? scopes.at(-1), startIndex, endIndex);
    return groups;
  });
  fs.writeFileSync('colours.json', JSON.stringify(lines));
}

main(process.argv[2]);
